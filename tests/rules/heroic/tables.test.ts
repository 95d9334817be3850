import { expect, test } from "vitest";
import { inchesToCm } from "../../../src/games/heroic/armies/inches.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { TABLES, tablesSchema } from "../../../src/games/heroic/rules/tables.ts";
import { PAINTER } from "../../../src/games/painter.ts";
import { battleOf, Game } from "../game.ts";
import { man } from "./skirmish.ts";

test("inches convert by the game's own scale, and in between to a whole centimetre", () => {
  const inches = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 18, 24, 48, 60];
  expect(inches.map((each) => inchesToCm(each, TABLES))).toEqual([
    0, 2, 4, 8, 10, 12, 14, 17, 20, 22, 24, 28, 33, 42, 56, 112, 140,
  ]);
});

test("the weapons have their range, Strength and share of the move", () => {
  expect(
    Object.entries(TABLES.weapons).map(([id, w]) => `${id} ${w.range}/${w.strength}/${w.moveShare}`),
  ).toEqual([
    "bow 56/2/0.5",
    "longbow 56/3/0.5",
    "shortBow 42/2/0.5",
    "warBow 42/3/0.5",
    "crossbow 56/4/0",
    "throwingWeapon 14/3/1",
  ]);
});

test("every troop type has its own picture", () => {
  expect(Object.values(TABLES.troops).filter(({ art }) => !PAINTER.arts.includes(art))).toEqual([]);
});

test.each([
  ["movement.zone", -2],
  ["movement.difficultOnFoot", 0.5],
  ["obstacles.mostShare", 0.2],
  ["obstacles.goesOn", 1],
  ["wounding.chart.1.upTo", -5],
  ["wounding.chart.0.scores.0", 7],
  ["inches.scale.2.cm", 3],
  ["weapons.bow.moveShare", 2],
  ["powers.hold.duration", "instant"],
  ["troops.knight.mount", "archer"],
  ["troops.archer.weapons", ["constructor"]],
  ["troops.archer.defence", 11],
])("the tables refuse %s set to %j, and say where", (path, value) => {
  const tables = structuredClone(TABLES);
  const keys = path.split(".");
  keys.slice(0, -1).reduce((node, key) => node[key], tables)[keys.at(-1)] = value;
  expect(tablesSchema.safeParse(tables).error?.issues.map((issue) => issue.path.join("."))).toEqual([path]);
});

test("a battle does not begin with gear that the tables lack", () => {
  const squads = { red: { ann: [man({ gear: ["flail"] }), 10, 10] }, blue: { bob: [man(), 90, 10] } };
  const refusal = new Game(heroic, battleOf(heroic, squads)).attempt({ type: "begin" });
  expect(refusal).toMatchObject({ code: "unknownKit", values: { item: "flail" } });
});
