import { describe, expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { fightersEntering } from "../../../src/rules/conditions/entering.ts";
import { area, battleOf, point } from "../game.ts";

const battle = battleOf(colonial, {
  red: { ann: ["private", 5, 5], rex: ["lancer", 5, 20], ox: ["ox", 5, 40], jumbo: ["elephant", 5, 60] },
});
const entering = (place, figure, ...path) =>
  fightersEntering(battle, place, [{ type: "told", note: "moved", figure, path: path.map(point) }]).map(
    ({ id }) => id,
  );

// Both reach from y = 45 to y = 55 at x = 50, and ann's base has a radius of 1.25 cm.
describe.each([
  ["a circle", { at: point([50, 50]), radius: 5 }],
  ["an outline", { at: point([50, 50]), radius: 20, outline: area(45, 45, 55, 55).outline }],
])("%s is entered", (_, place) => {
  test.each([
    ["by a path through it", ["ann"], [40, 50], [60, 50]],
    ["by one that ends in it", ["ann"], [40, 50], [50, 50]],
    ["on a later leg", ["ann"], [30, 30], [30, 50], [60, 50]],
    ["by a base that only brushes it", ["ann"], [40, 43.75], [60, 43.75]],
    ["not by one that misses by a hair", [], [40, 43.7], [60, 43.7]],
    ["not by a path that bends round it", [], [40, 50], [40, 40], [60, 40], [60, 50]],
    ["not by leaving it", [], [50, 50], [60, 50]],
  ])("%s", (_name, entrants, ...path) => {
    expect(entering(place, "ann", ...path)).toEqual(entrants);
  });

  test("by a rider and by an elephant's crew, but not by their animals", () => {
    const through = (figure) => entering(place, figure, [30, 50], [70, 50]);
    const crew = battle.figures.filter(({ joinedTo }) => joinedTo === "jumbo").map(({ id }) => id);
    expect(crew).not.toEqual([]);
    expect([through("rex"), through("ox"), through("jumbo"), through(undefined)]).toEqual([
      ["rex"],
      [],
      crew,
      [],
    ]);
  });
});
