/** The time of a command after 5,000 others, against the same command at the start of a journal. */
import assert from "node:assert/strict";
import { Journal } from "../../src/rules/journal/journal.ts";
import { send } from "../field.ts";
import { longBattle } from "../long-battle.ts";
import { race, reportGrowth, type Runner } from "../race.ts";

const MOVES = 200;

const { long, fresh, next } = longBattle(MOVES);

/** Each batch has a copy of the journal. */
function moving({ ruleset, start, entries }: Journal): Runner {
  return () => {
    const journal = new Journal(ruleset, start, entries);
    return () => assert(next.every((command) => send(journal, command)));
  };
}

const [late, first] = race(MOVES, moving(long), moving(fresh));
reportGrowth(
  { work: "A command after 5,000 others", unit: "µs", measured: late, against: ["the first", first] },
  1.5,
);
