/** How long exact odds take. Sampling only checks that they are right. */
import assert from "node:assert/strict";
import { exchange } from "../../src/games/colonial/rules/melee/exchange.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { shoot, type Shot } from "../../src/games/colonial/rules/shooting/shot.ts";
import type { Weapon } from "../../src/games/colonial/rules/tables.ts";
import { type Duellist, rollDuel, winnerOf } from "../../src/games/heroic/rules/melee/duel.ts";
import { modifier } from "../../src/rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../src/rules/dice/odds.ts";
import { drive, type Procedure, type Roll } from "../../src/rules/dice/procedure.ts";
import { seededDice } from "../../src/rules/dice/seeded.ts";
import { times } from "../field.ts";
import { WORST_CASES } from "../worst-odds.ts";
import { FRAME, inUnits, race, report, reportTime } from "../race.ts";

const SAMPLES = 10_000;

/** Four standard errors of an even chance. */
const TOLERANCE = 2 / Math.sqrt(SAMPLES);

const { tables } = colonial;
const dice = seededDice(4);

function compare<T>(work: string, start: () => Procedure<T>, happened: (result: T) => boolean): void {
  const exact = (): number => chanceOf(outcomesOf(start), happened);
  const sampled = (): number => {
    let count = 0;
    for (let run = 0; run < SAMPLES; run++)
      if (happened(drive(start(), (roll) => dice(roll as Roll)))) count++;
    return count / SAMPLES;
  };
  assert(exact() > TOLERANCE && Math.abs(exact() - sampled()) < TOLERANCE, `${work}: the two disagree.`);
  const [measured] = race(1, () => exact);
  reportTime(work, measured / 1000, FRAME);
}

const shot: Shot = {
  firer: "firer",
  weapon: tables.weapons.rifle as Weapon,
  range: 15,
  target: { id: "rider", body: "person", wounds: 0, horse: { id: "horse", body: "animal", wounds: 0 } },
  targetPace: "trot",
  cover: "none",
};
compare(
  "Exact odds of a shot",
  () => shoot(shot, tables),
  (harm) => harm?.wound === "killed",
);

const melee = {
  lone: { id: "lone", modifiers: [modifier("outnumbered", 2 * tables.melee.modifiers.outnumbered)] },
  attackers: times(3, (index) => ({ id: `attacker${index}`, modifiers: [] })),
};
compare(
  "Exact odds of a melee, three on one",
  () => exchange(melee, tables),
  (hits) => hits.some(({ by }) => by === "attacker0"),
);

const duellist = (side: string, count: number): Duellist => ({
  side,
  fight: 4,
  pools: [{ dice: count, modifiers: [] }],
  banner: false,
});
const [many, few] = [duellist("many", 8), duellist("few", 4)];
function* duel(): Procedure<string> {
  return yield* winnerOf(yield* rollDuel(many, few));
}
compare("Exact odds of a duel, 8 dice against 4", duel, (winner) => winner === "many");

for (const { work, prepare, preparePlain } of WORST_CASES) {
  const chances = prepare()();
  assert(chances.length > 0 && chances.every((each) => each >= 0 && each < 1 + 1e-9), `${work}: no odds.`);
  const [worst, plain] = race(1000, prepare, preparePlain);
  report({
    work: `At the forms' limits: ${work}`,
    measured: inUnits(worst, "ms"),
    against: `no special rules: ${inUnits(plain, "ms")}`,
    result: `${inUnits(worst / plain, "").trim()}× as much`,
    target: `at most ${inUnits(FRAME, "ms")}`,
    met: worst <= FRAME,
  });
}
