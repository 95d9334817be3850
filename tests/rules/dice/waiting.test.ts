import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBattleFile } from "../../../src/formats/battles/battle-file.ts";
import { GAMES } from "../../../src/games/index.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { Game, notesOf, rollsOf } from "../game.ts";
import { fightAll, man, question, skirmish } from "../heroic/skirmish.ts";

test("a player with real dice is asked only for those that are rolled again", () => {
  const rules = [
    specialRuleSchema.parse({ name: "Keen", effect: { kind: "reroll", roll: "fight", worst: 1 } }),
  ];
  const game = skirmish(
    "fight",
    { red: { ann: [man({ attacks: 3 }, { rules }), 47.5, 50] }, blue: { bob: [man(), 50, 50] } },
    { settings: { dice: "typed" } },
  );
  game.send(fightAll);
  expect(rollsOf(game.answer("1 4 1"))).toMatchObject([{ faces: [1, 4, 1], outcome: "rolledAgain" }]);
  expect(question(game)).toMatchObject({ figure: "ann", count: 2 });
  expect(rollsOf(game.answer("2 3"))).toMatchObject([{ faces: [4, 2, 3], total: 4, best: true }]);
  expect(question(game)).toMatchObject({ figure: "bob", count: 1 });
});

test("a stored fight that waits after a 6 and a 1, with no re-roll of the 1, opens and is fought again", () => {
  const { journal } = readBattleFile(
    GAMES,
    readFileSync(new URL("waiting-after-a-pool.json", import.meta.url), "utf8"),
  );
  const game = Object.assign(new Game(journal.ruleset, journal.start), { journal });
  expect(question(game).prompt.key).toBe("heroic.ask.fate");
  expect(notesOf(game.answer("fate"))).toEqual(["questionWithdrawn"]);
  expect(game.battle).toEqual(journal.start);
  expect(notesOf(game.send(fightAll, [6, 1, 3, 2, 1, 1]))).toContain("winsDuel");
});
