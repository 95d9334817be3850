import assert from "node:assert/strict";
import { answerTo, type Command } from "../src/rules/commands/command.ts";
import { Journal } from "../src/rules/journal/journal.ts";
import { colonial } from "../src/games/colonial/rules/ruleset.ts";
import { chanceFrom, field, send, makeRandomMoves } from "./field.ts";

const [TURNS, COMMANDS_A_TURN] = [50, 100];

/**
 * A journal of 5,000 commands, one with none that starts where that ends, and moves that either can make next.
 * So only the length of the journal differs.
 */
export function longBattle(moves: number): { long: Journal; fresh: Journal; next: Command[] } {
  const chance = chanceFrom(5);
  const long = new Journal(colonial, field());
  for (let turn = 0; turn < TURNS; turn++) {
    makeRandomMoves(long, COMMANDS_A_TURN - 1, chance);
    assert(send(long, { type: "act", action: "endMove", figures: [] }));
    for (let { pending } = long.battle; pending?.question.kind === "choice"; { pending } = long.battle)
      assert(send(long, answerTo(pending, pending.question.suggested)));
  }
  return {
    long,
    fresh: new Journal(colonial, long.battle),
    next: makeRandomMoves(new Journal(colonial, long.battle), moves, chance),
  };
}
