import { expect, test } from "vitest";
import { obstruction } from "../../../src/rules/geometry/passage.ts";
import { lengthOf } from "../../../src/rules/geometry/path.ts";
import { BY_LENGTH } from "../../../src/rules/ways/going.ts";
import { findWay } from "../../../src/rules/ways/way.ts";
import { area, point, table, wall } from "../game.ts";

const mover = { id: "mover", at: point([40, 50]), base: 2 };
const journey = (fields) => ({ table: table(), mover, others: [], goals: [point([60, 50])], ...fields });

/** The true shortest way between points `away` either side of the centre of a circle. */
const roundCircle = (away, radius) =>
  2 * (Math.sqrt(away ** 2 - radius ** 2) + radius * Math.asin(radius / away));

test("a clear way goes straight to the nearest goal", () => {
  expect(findWay(journey({ goals: [point([60, 50]), point([40, 45])] }))).toEqual([
    mover.at,
    point([40, 45]),
  ]);
});

test("the way round a base is within 2% of the shortest", () => {
  const length = lengthOf(findWay(journey({ others: [{ id: "big", at: point([50, 50]), base: 10 }] })));
  expect(length / roundCircle(10, 6)).toBeGreaterThanOrEqual(1);
  expect(length / roundCircle(10, 6)).toBeLessThan(1.02);
});

test.each([
  ["a wall with a gate", { walls: [wall([50, 0], [50, 60]), wall([50, 62.5], [50, 200])] }],
  [
    "a pocket of low walls",
    {
      walls: [
        [
          [35, 45],
          [45, 45],
        ],
        [
          [45, 45],
          [45, 55],
        ],
        [
          [45, 55],
          [35, 55],
        ],
      ].map((ends) => wall(...ends, { kind: "low" })),
    },
  ],
  ["a pond", { areas: [area(45, 40, 55, 65, { ground: "impassable" })] }],
])("it finds a clear way past %s", (_, terrain) => {
  const asked = journey({ table: table(terrain) });
  const path = findWay(asked);
  expect([path.at(-1), obstruction({ ...asked, path })]).toEqual([point([60, 50]), undefined]);
});

test("a base that touches another still finds its way round it", () => {
  expect(findWay(journey({ others: [{ id: "next", at: point([42, 50]), base: 2 }] }))).toBeDefined();
});

test("a base goes through a slanting gate that it only just fits", () => {
  // The posts are 2 cm apart, on a line 20 degrees from the vertical.
  const along = (length) => [50 + length * Math.sin(Math.PI / 9), 56 + length * Math.cos(Math.PI / 9)];
  const asked = journey({
    table: table({ walls: [wall(along(-99), along(-1)), wall(along(1), along(199))] }),
  });
  const path = findWay(asked);
  expect([path.at(-1), obstruction({ ...asked, path })]).toEqual([point([60, 50]), undefined]);
});

test("a way goes round rough ground only if that is cheaper", () => {
  const marsh = table({ areas: [area(48, 44, 52, 56, { ground: "difficult" })] });
  const lengthAt = (rough) => lengthOf(findWay(journey({ table: marsh, costs: { ...BY_LENGTH, rough } })));
  // Round is 10 + 4 + 10. Through is 20, of which 4 is rough.
  expect(lengthAt(1.5)).toBeCloseTo(20, 1);
  expect(lengthAt(4)).toBeCloseTo(24, 1);
});

test.each([
  [
    "the gate is too narrow",
    { table: table({ walls: [wall([50, 0], [50, 60]), wall([50, 61.9], [50, 200])] }) },
  ],
  [
    "the way round is longer than the limit",
    { table: table({ walls: [wall([50, 40], [50, 60])] }), limit: 25 },
  ],
  ["the goal is taken", { others: [{ id: "there", at: point([61, 50]), base: 2 }] }],
])("there is no way if %s", (_, fields) => {
  expect(findWay(journey(fields))).toBeUndefined();
});
