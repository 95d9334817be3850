import { expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { battleOf, Game } from "../game.ts";
import { armed, chances, Field, tablesWith } from "./field.ts";

test.each([
  ["fire.bands", [10, 40, 20, 80]],
  ["wounds.seriousUpTo", 0],
  ["panic.steadyFrom", 1],
  ["movement.rates.native.run.normal", 10],
  ["movement.rates.regular.walk.difficult", 13],
  ["movement.rates.regular.walk.normal", -1],
  ["movement.falls.regular.most", -1],
  ["weapons.rifle.scores", [3, 5, 7, 8, 9]],
  ["weapons.rifle.scores", [5, 3]],
  ["weapons.bow.reload", 2],
  ["melee.margin", 0],
  ["troops.private.weapons", ["constructor"]],
  ["troops.private.blade", "spoon"],
  ["troops.private.mount", "ox"],
  ["troops.elephant.crew", ["elephant"]],
])("the tables refuse %s = %j, and name it", (path, value) => {
  const { error } = colonial.schemas.tables.safeParse(tablesWith({ [path]: value }));
  expect(error.issues.map((issue) => issue.path.join("."))).toContain(path);
});

test("a club can add a weapon and a troop type with no code", () => {
  const sling = { name: "Sling", kind: "bow", scores: [2], shots: null, reload: null, wound: 0 };
  const slinger = { ...colonial.tables.troops.villager, weapons: ["sling"] };
  const tables = colonial.schemas.tables.parse(
    tablesWith({ "weapons.sling": sling, "troops.slinger": slinger }),
  );
  const game = new Field(
    { red: { ann: ["slinger", 50, 50] }, blue: { zed: ["warrior", 60, 50] } },
    { tables },
  );
  expect(chances(game.forecast("fire", "ann", "zed")).hit).toBe(0.8);
});

test("a battle does not begin with a weapon that the tables lack", () => {
  const squads = {
    red: { ann: [armed("private", { weapons: ["maxim"] }), 50, 50] },
    blue: { zed: ["warrior", 60, 50] },
  };
  const refusal = new Game(colonial, battleOf(colonial, squads)).attempt({ type: "begin" });
  expect(refusal).toMatchObject({ code: "unknownArm", values: { arm: "maxim" } });
});
