import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBattleFile } from "../../src/formats/battles/battle-file.ts";
import { houseRulesIn } from "../../src/formats/house-rules/house-rules.ts";
import { GAMES } from "../../src/games/index.ts";
import { Game, move } from "../rules/game.ts";

const WAGON = { crew: 1, destroyedOn: 4, bulky: true, cover: "heavy", height: 3 };

test("a battle of version 2 in which a figure stands on a wagon plays on, and rewinds to its start", () => {
  const text = readFileSync(new URL("second-release/wagon.json", import.meta.url), "utf8");
  const { journal } = readBattleFile(GAMES, text);
  const game = Object.assign(new Game(journal.ruleset, journal.start), { journal });
  expect(game.battle.tables.things.kinds.wagon).toEqual({ ...WAGON, pace: 10 });
  expect(game.battle.things).toMatchObject([{ at: { x: 56, y: 50 }, heldBy: "ann", facing: 0, moved: 0 }]);
  game.send(move("al", [[56, 45]]));
  for (let command = 0; command < 5; command++) game.send({ type: "rewind" });
  expect(game.battle).toEqual(journal.start);
});

test("house rules that changed a wagon before it was an obstacle still open", () => {
  const set = [{ path: "things.kinds.wagon.pace", value: 7 }];
  const stored = { format: "scaramuccia-house-rules", version: 1, rulesets: { heroic: { set, remove: [] } } };
  expect(houseRulesIn(GAMES, stored).rules.heroic.things.kinds.wagon).toEqual({ ...WAGON, pace: 7 });
});
