/** The full check of a dragged path, against the same check with `@flatten-js/core` and its index. */
import assert from "node:assert/strict";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { judgeMove } from "../../src/rules/commands/move.ts";
import { checking, DRAGS, dragsOn } from "../drags.ts";
import { field } from "../field.ts";
import { flattenCheck } from "../flatten-check.ts";
import { race, reportFaster } from "../race.ts";

/** Only our check asks whether a charge has its order. */
const ORDERS = ["noOrdersLeft", "beyondOrders", "leaderBusy"];

const battle = field();
const drags = dragsOn(battle, DRAGS);
const peerCheck = flattenCheck(battle);

const seen = new Set<string>();
for (const drag of drags) {
  const { used, difficult, contacts, objections } = judgeMove(colonial, battle, drag);
  const codes = objections.map(({ code }) => code).filter((code) => !ORDERS.includes(code));
  const theirs = peerCheck(drag);
  assert.deepEqual({ ...theirs, used }, { used, difficult, contacts, objections: codes });
  assert(Math.abs(theirs.used - used) < 1e-9);
  for (const kind of [codes[0] ?? "legal", difficult && "difficult", contacts.length > 0 && "contact"])
    if (kind) seen.add(kind);
}
for (const kind of [
  "legal",
  "difficult",
  "contact",
  "baseInTheWay",
  "wallInTheWay",
  "impassableGround",
  "tooFar",
])
  assert(seen.has(kind), `No path tests "${kind}".`);

const [ours, theirs] = race(DRAGS, checking(battle, drags), () => () => drags.map(peerCheck));
reportFaster(
  {
    work: "The check of a dragged path",
    unit: "µs",
    measured: ours,
    against: ["`@flatten-js/core` with `PlanarSet`", theirs],
  },
  1,
);
