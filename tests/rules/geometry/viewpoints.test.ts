import Flatten from "@flatten-js/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { viewpointsOn } from "../../../src/rules/geometry/viewpoints.ts";
import { area, table, wall } from "../game.ts";
import { anyAngle, anyPath, anyPoint, apart, base, path, RUNS, samplesOf, turned } from "./shapes.ts";

const TARGET = { x: 40.03, y: 39.97 };

/** Sight as another library works it out. */
function sightOf({ table, target, range, others }) {
  const at = ({ x, y }) => Flatten.point(x, y);
  const walls = table.walls.map(({ from, to }) => Flatten.segment(at(from), at(to)));
  const woods = table.areas.map(({ outline }) => new Flatten.Polygon(outline.map(at)));
  return (eye) => {
    if (apart(eye, target) > range + 1e-9) return false;
    const line = Flatten.segment(at(eye), at(target));
    return (
      walls.every((each) => line.intersect(each).length === 0) &&
      others.every((other) => at(other.at).distanceTo(line)[0] >= other.base / 2) &&
      woods.every((wood) => wood.contains(at(eye)) || wood.contains(at(target)) || !line.intersect(wood)[0])
    );
  };
}

const isEverSeen = (lookout) => [...viewpointsOn(lookout)].some(sightOf(lookout));

test("whatever a close sampling of a path sees, one of its viewpoints sees, and each lies on the path", () => {
  const near = anyPoint.map(({ x, y }) => ({ x: 20 + x / 2, y: 20 + y / 2 }));
  const things = fc.record({
    walls: fc.array(fc.tuple(near, near), { minLength: 2, maxLength: 5 }),
    woods: fc.array(near, { maxLength: 2 }),
    bases: fc.array(near, { maxLength: 4 }),
  });
  const counts = { seen: 0, unseen: 0 };
  const property = fc.property(anyPath, things, (way, { walls, woods, bases }) => {
    const lookout = {
      table: table({
        walls: walls.map(([a, b]) => wall([a.x, a.y], [b.x, b.y + 0.01])),
        areas: woods.map(({ x, y }) => area(x, y, x + 3, y + 2, { tall: true })),
      }),
      path: way,
      target: TARGET,
      range: 12.5,
      others: bases.map(({ x, y }, index) => base(`base${index}`, x, y, 2.5)),
    };
    const seen = isEverSeen(lookout);
    counts[seen ? "seen" : "unseen"]++;
    if (!seen) expect(samplesOf(way, 300).find(sightOf(lookout))).toBeUndefined();
    for (const eye of viewpointsOn(lookout)) {
      const detours = way
        .slice(1)
        .map((to, leg) => apart(way[leg], eye) + apart(eye, to) - apart(way[leg], to));
      expect(Math.min(...detours)).toBeLessThan(1e-9);
    }
  });
  fc.assert(property, RUNS);
  expect(Math.min(counts.seen, counts.unseen)).toBeGreaterThan(50);
});

const GAPS = {
  walls: (at, half) => ({ walls: [wall(at(-20, 4), at(-half, 4)), wall(at(half, 4), at(20, 4))] }),
  "a wall and a base": (at, half) => ({
    walls: [wall(at(-20, 4), at(-half, 4)), wall(at(1.5, 4), at(20, 4))],
    others: [base("screen", ...at(1.25 + half, 4), 2.5)],
  }),
  "a wall and a crag": (at, half) => ({
    walls: [wall(at(-20, 4), at(-half, 4))],
    areas: [{ ...area(0, 0, 0, 0, { tall: true }), outline: path(at(half, 4), at(20, 3), at(20, 5)) }],
  }),
};

test.each(Object.keys(GAPS))("a gap of a hundredth of a millimetre between %s is seen through", (kind) => {
  const property = fc.property(
    anyPoint,
    anyAngle,
    fc.integer({ min: 10, max: 70 }),
    (target, angle, lead) => {
      const at = turned(target, angle);
      const isSeenThrough = (gap) => {
        const { others = [], ...terrain } = GAPS[kind](at, gap / 2);
        const way = path(at(-lead / 10, 9), at(5.3, 9));
        return isEverSeen({ table: table(terrain), path: way, target, range: 12.5, others });
      };
      expect([isSeenThrough(0.001), isSeenThrough(-0.001)]).toEqual([true, false]);
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 50 });
});
