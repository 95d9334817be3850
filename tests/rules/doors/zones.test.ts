import { describe, expect, it } from "vitest";
import { sideOfBar, sideOfDoor } from "../../../src/rules/doors/door.ts";
import { BOTH } from "../both-games.ts";
import { area, move, notesOf, point, table, wall } from "../game.ts";
import { EAST, houseOf, WEST } from "./house.ts";

describe.each(BOTH)("control zones at a door, in the $id rules", (game) => {
  const tables = structuredClone(game.ruleset.tables);
  if (game.id === "colonial") tables.movement.controlZone = 2;
  const siege = (state, options) =>
    houseOf(game, state, { red: { ann: [42, 50] }, blue: { bob: EAST } }, { tables, ...options });
  const zonesOf = (house) =>
    game.ruleset.movement
      .zones(house.battle, house.figure("ann"))
      .filter(({ at }) => at.x === EAST[0] && at.y === EAST[1]).length;

  it("a defender behind a barred door does not keep an attacker from it", () => {
    const house = siege("barred");
    expect([house.plan("ann", WEST).refusal, zonesOf(house)]).toEqual([undefined, 0]);
    house.give(move("ann", [WEST]));
    expect(house.whyNot("breakDoor", "ann")).toBeUndefined();
  });

  it("a zone passes an open door", () => {
    const house = siege("open");
    expect([house.plan("ann", [47.5, 50]).refusal !== undefined, zonesOf(house)]).toEqual([true, 1]);
  });

  it("a zone stops at a building's wall, but holds round its end", () => {
    const house = siege("shut", { walls: [wall([50, 40], [50, 51], { partOf: "hut" })] });
    expect(house.plan("ann", WEST).refusal).toBeUndefined();
    expect(house.plan("ann", [50.5, 54]).refusal).toBeDefined();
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
