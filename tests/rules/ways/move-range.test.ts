import { describe, expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { knownTo } from "../../../src/rules/battle/knowledge.ts";
import { isInRegion } from "../../../src/rules/ways/region.ts";
import { couldCharge, threatOf } from "../../../src/rules/ways/threat.ts";
import { rangeOf } from "../../../src/view/gestures/reach.ts";
import { Field } from "../colonial/field.ts";
import { area, point, wall } from "../game.ts";
import { man, skirmish } from "../heroic/skirmish.ts";

const across = (fields) => wall([55, 0], [55, 200], fields);
const pair = (troop, x = 50) => ({ red: { ann: [troop, x, 50] }, blue: { bob: [troop, 90, 90] } });
const changed = (battle, id, change) => ({
  ...battle,
  figures: battle.figures.map((figure) => (figure.id === id ? { ...figure, ...change(figure) } : figure)),
});

function partsAt(ruleset, battle, places) {
  const ann = battle.figures.find(({ id }) => id === "ann");
  const range = rangeOf(ruleset, battle, ann, ruleset.movement.reach(battle, ann)[0]);
  return places.map((at) => ["level", "over"].find((part) => isInRegion(range[part], point(at))));
}

describe("a figure's region", () => {
  test("has the ground beyond a jump in a part of its own", () => {
    const { battle } = skirmish("move", pair(man()), { walls: [across({ kind: "low", height: 2 })] });
    const places = [53, 55, 58, 70].map((x) => [x, 50]);
    expect(partsAt(heroic, battle, places)).toEqual(["level", undefined, "over", undefined]);
  });

  test("goes beyond a colonial wall only for a figure at it, and only just over", () => {
    const walls = [across({ kind: "low", height: 2 })];
    const places = [56.5, 60].map((x) => [x, 50]);
    const from = (x) => partsAt(colonial, new Field(pair("private", x), { walls }).battle, places);
    expect(from(53.7)).toEqual(["over", undefined]);
    expect(from(50)).toEqual([undefined, undefined]);
  });

  test.each([
    ["leaves out the zone of an enemy at the foot of a slope", 8, undefined],
    ["keeps the ground above an enemy at the foot of a cliff", 0, "level"],
  ])("%s", (_, slope, part) => {
    const hill = area(30, 30, 60, 70, { height: 8, slope });
    const sides = { red: { ann: [man(), 50, 50] }, blue: { bob: [man(), 61.5, 50] } };
    const { battle } = skirmish("move", sides, { areas: [hill] });
    expect(partsAt(heroic, battle, [[58.2, 50]])).toEqual([part]);
    expect(heroic.movement.zones(battle, battle.figures[0]).length > 0).toBe(slope > 0);
  });

  test("goes beyond a barrier that lies below an enemy on a roof", () => {
    const roof = area(40, 30, 70, 46, { height: 8 });
    const walls = [wall([55, 46], [55, 200], { kind: "low", height: 2 })];
    const sides = { red: { ann: [man(), 50, 47.5] }, blue: { bob: [man(), 58, 44.4] } };
    const { battle } = skirmish("move", sides, { areas: [roof], walls });
    expect(partsAt(heroic, battle, [[58, 47.5]])).toEqual(["over"]);
  });

  test("of a hesitant figure has nothing nearer to the enemy", () => {
    const battle = changed(new Field(pair("private")).battle, "ann", ({ condition }) => ({
      condition: { ...condition, nerve: "hesitant" },
    }));
    const places = [47, 53].map((along) => [along, along]);
    expect(partsAt(colonial, battle, places)).toEqual(["level", undefined]);
  });

  test("does not give a hidden enemy away", () => {
    const battle = changed(new Field(pair("private")).battle, "bob", () => ({
      at: point([55, 50]),
      hidden: true,
    }));
    expect(partsAt(colonial, battle, [[55, 50]])).toEqual(["level"]);
  });
});

describe("an enemy's threat", () => {
  const threatens = (ruleset, battle, xs) => {
    const threat = threatOf(ruleset.movement, battle, battle.figures[0], 14);
    return xs.map((x) => isInRegion(threat, point([x, 50])));
  };

  test("reaches the edge of its base, and stops at a tall wall", () => {
    const { battle } = skirmish("move", pair(man()), { walls: [across({ kind: "tall" })] });
    expect(threatens(heroic, battle, [34.5, 35, 54.8, 55.2])).toEqual([false, true, true, false]);
  });

  test("is shortened by rough ground", () => {
    // 4 cm of open ground, 5 at double cost, and half a base.
    const { battle } = skirmish("move", pair(man()), {
      areas: [area(54, 0, 90, 100, { ground: "difficult" })],
    });
    expect(threatens(heroic, battle, [60, 60.5])).toEqual([true, false]);
  });

  test("is stopped by a figure that plugs a gate, if the viewer knows of it", () => {
    const walls = [wall([55, 0], [55, 48]), wall([55, 52], [55, 200])];
    const squads = { red: { ann: [man(), 50, 50] }, blue: { bob: [man(), 56, 50], bea: [man(), 62, 50] } };
    const { battle } = skirmish("move", squads, { walls });
    const charges = (known) =>
      known.figures
        .slice(-1)
        .map((target) => couldCharge(heroic.movement, known, known.figures[0], 14, target));
    expect(couldCharge(heroic.movement, battle, battle.figures[0], 14, battle.figures[1])).toBe(true);
    expect(charges(battle)).toEqual([false]);
    expect(
      charges(
        knownTo(
          changed(battle, "bob", () => ({ hidden: true })),
          ["red"],
        ),
      ),
    ).toEqual([true]);
  });
});
