/** A game against the computer, from one click. */
import { findRuleset, tacticsFor } from "../../games/index.ts";
import type { Battle, Side } from "../../rules/battle/battle.ts";
import { explain } from "../../rules/commands/refusal.ts";
import type { Hand } from "../hand/hand.ts";
import type { Seat } from "../host.ts";

/** Among more than two sides, who plays whom is for the set-up to settle. */
export function soloSides({ ruleset: id, sides }: Battle): readonly Side[] {
  const ruleset = findRuleset(id);
  return ruleset && tacticsFor(ruleset) && sides.length === 2 ? sides : [];
}

/** Hands every other side to the computer, and begins. */
export async function beginSolo(hand: Hand, seat: Seat, side: string): Promise<void> {
  const squads = seat.journal.battle.squads.filter((squad) => squad.side !== side).map(({ id }) => id);
  const refusal =
    (await seat.send({ type: "assign", squads, computer: true })) ?? (await seat.send({ type: "begin" }));
  if (refusal) hand.tell(explain(refusal));
}
