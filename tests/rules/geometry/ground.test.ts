import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { barriersCrossed, difficultGroundOn } from "../../../src/rules/geometry/ground.ts";
import { area, table, wall } from "../game.ts";
import { anyAngle, anyPath, anyPoint, path, RUNS, samplesOf, turned } from "./shapes.ts";

const difficult = { ground: "difficult" };
const low = { kind: "low" };

describe("difficult ground (C11)", () => {
  const marsh = table({ areas: [area(10, 10, 20, 20, difficult), area(15, 10, 25, 20, difficult)] });

  it.each([
    ["overlapping areas count once", path([0, 15], [30, 15]), 15],
    ["a path wholly inside counts whole", path([11, 11], [14, 15]), 5],
    ["in and out again counts both ways", path([5, 15], [12, 15], [12, 15], [5, 15]), 4],
    ["stopping at the edge costs nothing", path([0, 15], [10, 15]), 0],
    ["touching a corner costs nothing", path([5, 15], [15, 5]), 0],
    ["only the centre counts, not the rim", path([0, 9.9], [30, 9.9]), 0],
  ])("%s", (_, way, length) => {
    const going = difficultGroundOn(marsh, way);
    expect(going.length).toBeCloseTo(length, 9);
    expect(going.area !== undefined).toBe(length > 0);
  });

  it("agrees with sampling, in a hollow shape that another overlaps", () => {
    const outline = path([25, 25], [55, 25], [55, 55], [45, 55], [45, 35], [35, 35], [35, 55], [25, 55]);
    const areas = [area(0, 0, 1, 1, { ...difficult, outline }), area(30, 40, 40, 45, difficult)];
    const inBox = ({ x, y }, left, top, right, bottom) => x > left && x < right && y > top && y < bottom;
    const inside = (at) =>
      (inBox(at, 25, 25, 55, 55) && !inBox(at, 35, 35, 45, 56)) || inBox(at, 30, 40, 40, 45);
    fc.assert(
      fc.property(anyPath, (way) => {
        const sampled = samplesOf(way).reduce((sum, at) => sum + (inside(at) ? at.length : 0), 0);
        expect(difficultGroundOn(table({ areas }), way).length).toBeCloseTo(sampled, 0);
      }),
      RUNS,
    );
  });

  it("is measured from corner to corner at any slant", () => {
    fc.assert(
      fc.property(anyPoint, anyAngle, (centre, angle) => {
        const at = turned(centre, angle);
        const outline = path(at(-3, 0), at(0, 3), at(3, 0), at(0, -3));
        const diamond = table({ areas: [area(0, 0, 1, 1, { ...difficult, outline })] });
        expect(difficultGroundOn(diamond, path(at(-9, 0), at(7, 0))).length).toBeCloseTo(6, 6);
      }),
      RUNS,
    );
  });
});

describe("barriers on a path", () => {
  // A wall in two pieces runs along x = 0, with its joint at the origin.
  it.each([
    ["straight over crosses once", [-3, 2, 4, 2], [3]],
    ["through a joint crosses once", [-3, -4, 3, 4], [5]],
    ["a waypoint on the wall crosses once", [-3, 2, 0, 2, 0, 2, 4, 2], [3]],
    ["over and back crosses twice", [-3, 2, 4, 2, -3, 2], [3, 11]],
    ["onto the wall and back does not cross", [-3, 2, 0, 2, -3, 4], []],
    ["stepping off the wall does not cross", [0, 2, 4, 2], []],
    ["ending on the wall has begun to cross", [-3, 2, 0, 2], [3]],
    ["round the end does not cross", [-3, 11, 3, 11], []],
  ])("%s", (_, numbers, expected) => {
    fc.assert(
      fc.property(anyPoint, anyAngle, (centre, angle) => {
        const at = turned(centre, angle);
        const walls = [wall(at(0, -10), at(0, 0), low), wall(at(0, 0), at(0, 10), low)];
        const way = numbers.flatMap((x, index) => (index % 2 === 0 ? path(at(x, numbers[index + 1])) : []));
        const crossings = barriersCrossed(table({ walls }), way);
        expect(crossings.map(({ along }) => Number(along.toFixed(6)))).toEqual(expected);
      }),
      RUNS,
    );
  });

  it("come in the order met, and a tall wall is not one", () => {
    const walls = [wall([8, 0], [8, 9], low), wall([5, 0], [5, 9]), wall([2, 0], [2, 9], { kind: "cliff" })];
    const crossings = barriersCrossed(table({ walls }), path([0, 5], [10, 5]));
    expect(crossings.map((each) => each.wall.kind)).toEqual(["cliff", "low"]);
  });
});
