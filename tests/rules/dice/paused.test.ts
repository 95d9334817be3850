import { expect, test } from "vitest";
import { GAMES } from "../../../src/games/index.ts";
import { Opponent } from "../../../src/opponent/opponent.ts";
import { adjudicate, submit } from "../../../src/rules/commands/adjudicate.ts";
import { isRefusal } from "../../../src/rules/commands/refusal.ts";
import { drive } from "../../../src/rules/dice/procedure.ts";
import { seededDice, seededPick } from "../../../src/rules/dice/seeded.ts";
import { Journal } from "../../../src/rules/journal/journal.ts";
import { GM } from "../game.ts";

test.each([
  ["patrol", "typed"],
  ["ford", "typed"],
  ["ford", "rolled"],
])(
  "in %s with %s dice, an answer does the same to a paused command as to one that is run again",
  (id, dice) => {
    const scenario = GAMES.openScenario(id);
    const game = GAMES.get(scenario.ruleset);
    const start = {
      ...scenario,
      settings: { ...scenario.settings, dice, rounds: 6 },
      squads: scenario.squads.map((squad) => ({ ...squad, computer: true })),
    };
    const [kept, reloaded] = [new Journal(game.ruleset, start), new Journal(game.ruleset, start)];
    const opponent = new Opponent(game, kept, { pick: seededPick(1) });
    let answers = 0;
    for (let command = { type: "begin" }, step = 0; command; command = opponent.next(), step++) {
      const submission = { id: String(step), command, sender: GM };
      const entry = submit(kept, submission, seededDice(step));
      if (isRefusal(entry)) continue;
      if (command.type === "answer") {
        expect(drive(adjudicate(reloaded, submission), seededDice(step))).toEqual(entry);
        answers++;
      }
      reloaded.append(structuredClone(entry));
    }
    expect(answers).toBeGreaterThan(5);
  },
);
