import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { terrainBlocks, thingsInTheWay, touchesThing } from "../../../src/rules/geometry/sight.ts";
import { area, table, wall } from "../game.ts";
import { anyAngle, anyPoint, base, RUNS, turned } from "./shapes.ts";

const [west, east] = [base("west", 10, 20), base("east", 50, 20)];

function isBlocked(terrain, viewer = west, target = east) {
  const things = thingsInTheWay(table(terrain), viewer, target, []);
  return things.some((thing) => terrainBlocks(thing, viewer, target));
}

describe("the line between two centres (C23)", () => {
  it("lists what it crosses, nearest first, but not open ground or a base that it only grazes", () => {
    const ground = table({
      walls: [wall([11, 0], [11, 40], { kind: "low" })],
      areas: [area(40, 10, 45, 30, { cover: "light" }), area(20, 10, 25, 30)],
    });
    const others = [west, east, base("between", 30, 20.9), base("grazed", 35, 21)];
    const things = thingsInTheWay(ground, west, east, others);
    expect(things).toMatchObject([
      { kind: "wall", enters: 1 },
      { kind: "base", enters: 20 },
      { kind: "area", enters: 30, leaves: 35 },
    ]);
    expect(things.map((thing) => touchesThing(west, thing))).toEqual([true, false, false]);
  });

  it.each([
    ["tall", true],
    ["screen", true],
    ["low", false],
    ["window", false],
    ["doorway", false],
  ])("is blocked by a %s wall: %s", (kind, blocked) => {
    expect(isBlocked({ walls: [wall([30, 0], [30, 40], { kind })] })).toBe(blocked);
  });

  it("goes into a tall area, or out of it, but not through it", () => {
    const areas = [area(25, 10, 35, 30, { tall: true })];
    expect(isBlocked({ areas })).toBe(true);
    expect(isBlocked({ areas }, west, base("in", 30, 20))).toBe(false);
    expect(isBlocked({ areas }, base("in", 30, 20), east)).toBe(false);
  });

  it("never slips through the joint of two walls", () => {
    fc.assert(
      fc.property(anyPoint, anyAngle, (centre, angle) => {
        const at = turned(centre, angle);
        const walls = [wall(at(1, -7), at(0, 0)), wall(at(2, 9), at(0, 0))];
        expect(isBlocked({ walls }, base("a", ...at(-6, -1)), base("b", ...at(12, 2)))).toBe(true);
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });
});
