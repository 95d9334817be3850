import { describe, expect, it } from "vitest";
import { sideOfBar, sideOfDoor } from "../../../src/rules/doors/door.ts";
import { contains } from "../../../src/rules/geometry/polygon.ts";
import { isInRegion } from "../../../src/rules/ways/region.ts";
import { rangeOf } from "../../../src/view/gestures/reach.ts";
import { outlineOf } from "../../../src/view/overlay/zone-outline.ts";
import { BOTH } from "../both-games.ts";
import { area, move, notesOf, point, table, wall } from "../game.ts";
import { EAST, houseOf, WEST } from "./house.ts";

describe.each(BOTH)("control zones at a door, in the $id rules", (game) => {
  const tables = structuredClone(game.ruleset.tables);
  if (game.id === "colonial") tables.movement.controlZone = 2;
  const siege = (state, options) =>
    houseOf(game, state, { red: { ann: [42, 50] }, blue: { bob: EAST } }, { tables, ...options });
  const isPainted = (house, at) =>
    game.ruleset.movement
      .zones(house.battle, house.figure("ann"))
      .some((zone) => contains(outlineOf(zone), point(at)));

  it("a defender behind a barred door does not keep an attacker from it", () => {
    const house = siege("barred");
    expect([house.plan("ann", WEST).refusal, isPainted(house, [49, 50])]).toEqual([undefined, false]);
    house.give(move("ann", [WEST]));
    expect(house.whyNot("breakDoor", "ann")).toBeUndefined();
  });

  it("a zone passes an open door", () => {
    const house = siege("open");
    expect([house.plan("ann", [47.5, 50]).refusal !== undefined, isPainted(house, [49, 50])]).toEqual([
      true,
      true,
    ]);
  });

  it("a zone stops at a building's wall, but holds round its end", () => {
    const house = siege("shut", { walls: [wall([50, 40], [50, 51], { partOf: "hut" })] });
    expect(house.plan("ann", WEST).refusal).toBeUndefined();
    expect(house.plan("ann", [50.5, 54]).refusal).toBeDefined();
  });

  it.each([
    ["its owner's side", [53, 56]],
    ["the far side", [47, 55]],
  ])("the painting and the region stop at the wall too, for a figure on %s", (_, ann) => {
    const walls = [wall([50, 40], [50, 53], { partOf: "hut" })];
    const house = houseOf(game, "shut", { red: { ann }, blue: { bob: EAST } }, { tables, walls });
    const [reach] = game.ruleset.movement
      .reach(house.battle, house.figure("ann"))
      .toSorted((a, b) => b.left - a.left);
    const { level } = rangeOf(game.ruleset, house.battle, house.figure("ann"), reach);
    expect([isPainted(house, [49, 50]), isPainted(house, [53.5, 52])]).toEqual([false, true]);
    expect([isInRegion(level, point([48.4, 51])), isInRegion(level, point([53.5, 53]))]).toEqual([
      true,
      false,
    ]);
    expect(house.plan("ann", [48, 56], [48.4, 51]).refusal).toBeUndefined();
    expect(house.plan("ann", [53, 56], [53.5, 53]).refusal).toBeDefined();
  });

  it("a hidden defender is not found through a shut door", () => {
    const squads = { red: { ann: [42, 50] }, blue: { bob: [...EAST, { hidden: true }] } };
    const house = houseOf(game, "shut", squads);
    expect(notesOf(house.give(move("ann", [WEST])))).not.toContain("appears");
    expect([house.at("ann"), house.figure("bob").hidden]).toEqual([WEST, true]);
  });
});

it.each([
  [
    [10, 12],
    [12, 10],
  ],
  [
    [12, 10],
    [10, 12],
  ],
])("a door from %j to %j across a building's bend is barred from the room", (from, to) => {
  const door = wall(from, to, { door: "barred", partOf: "hut" });
  const ground = table({ areas: [area(10, 10, 30, 30, { id: "hut" })], walls: [door] });
  expect(sideOfBar(ground, door)).toBe(sideOfDoor(door, point([20, 20])));
});
