import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assignPlaces, inMarchingOrder } from "../../../src/rules/geometry/formations/assignment.ts";
import { cheapestMatching } from "../../../src/rules/geometry/formations/matching.ts";
import {
  columnPlaces,
  linePlaces,
  ringPlaces,
  twoRankPlaces,
} from "../../../src/rules/geometry/formations/places.ts";
import { loopholePlaces, wallPlaces } from "../../../src/rules/geometry/formations/wall-places.ts";
import { sweptBy, wheeled } from "../../../src/rules/geometry/formations/wheel.ts";
import { point, table, wall } from "../game.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 26, numRuns: 150 });
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pairs = (all) => all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b]));
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const orders = (all) =>
  all.length === 0
    ? [[]]
    : all.flatMap((first, index) => orders(all.toSpliced(index, 1)).map((rest) => [first, ...rest]));
const strokeOf = (from, to) => ({ from: point(from), to: point(to) });
const men = (...places) => places.map((at, index) => ({ id: `m${index}`, at: point(at), base: 2.5 }));

const coordinate = fc.integer({ min: 500, max: 1500 }).map((tenths) => tenths / 10);
const points = fc.record({ x: coordinate, y: coordinate });
const strokes = fc.record({ from: points, to: points }).filter(({ from, to }) => apart(from, to) >= 1);
const groups = (maxLength, base = fc.constantFrom(1, 2.5, 2.5, 4, 8)) =>
  fc
    .array(fc.record({ at: points, base }), { minLength: 1, maxLength, size: "max" })
    .map((all) => all.map((each, index) => ({ id: `f${index}`, ...each })));

/** Walks the straight way in small steps, and tells whether it runs into a base. */
function runsInto({ figure, place }, { at, base }) {
  return Array.from({ length: 401 }, (_, step) => step / 400).some((share) => {
    const x = figure.at.x + (place.at.x - figure.at.x) * share;
    const y = figure.at.y + (place.at.y - figure.at.y) * share;
    return apart({ x, y }, at) < (base + figure.base) / 2 - 1e-6;
  });
}

describe("places on open ground", () => {
  test.each([linePlaces, twoRankPlaces, columnPlaces, ringPlaces].map((each) => [each.name, each]))(
    "%s gives every base a place of its size, and no two overlap",
    (_, placesOf) =>
      check(strokes, groups(30), points, (stroke, figures, front) => {
        const places = placesOf(stroke, figures, front);
        expect(places.map(({ base }) => base).sort()).toEqual(figures.map(({ base }) => base).sort());
        expect(pairs(places).filter(([a, b]) => apart(a.at, b.at) < (a.base + b.base) / 2)).toEqual([]);
        expect(places.filter(({ facing }) => !(facing >= 0 && facing < 360))).toEqual([]);
      }),
  );

  const three = men([0, 0], [5, 0], [9, 0]);
  const spots = (places) => places.map(({ at: { x, y }, facing }) => [x, y, facing]);

  test("a line fills its stroke and faces the front, and a short stroke gives close order", () => {
    expect(spots(linePlaces(strokeOf([10, 20], [30, 20]), three, point([0, 0])))).toEqual([
      [10, 20, 180],
      [20, 20, 180],
      [30, 20, 180],
    ]);
    expect(spots(linePlaces(strokeOf([19, 20], [21, 20]), three, point([0, 50])))).toEqual([
      [17, 20, 0],
      [20, 20, 0],
      [23, 20, 0],
    ]);
  });

  test("a column has its head at the end of the stroke, and doubles its files if the stroke is short", () => {
    expect(spots(columnPlaces(strokeOf([10, 20], [30, 20]), three))).toEqual([
      [30, 20, 270],
      [20, 20, 270],
      [10, 20, 270],
    ]);
    expect(columnPlaces(strokeOf([28, 20], [30, 20]), three).map(({ at }) => at.x)).toEqual([30, 30, 26.5]);
  });

  test("a ring has the stroke for its radius, and faces outward", () => {
    expect(spots(ringPlaces(strokeOf([50, 50], [60, 50]), three.slice(1)))).toEqual([
      [50, 40, 180],
      [50, 60, 0],
    ]);
  });

  test("nobody in two ranks has a base straight ahead", () =>
    check(strokes, groups(20), points, (stroke, figures, front) => {
      const places = twoRankPlaces(stroke, figures, front);
      const along = ({ at }) =>
        (at.x * (stroke.to.x - stroke.from.x) + at.y * (stroke.to.y - stroke.from.y)) /
        apart(stroke.from, stroke.to);
      expect(
        pairs(places).filter(([a, b]) => Math.abs(along(a) - along(b)) < Math.max(a.base, b.base) / 2),
      ).toEqual([]);
    }));

  test("in close order each of the rear rank touches the front rank", () =>
    check(groups(20), points, (figures, front) => {
      const places = twoRankPlaces(strokeOf([100, 100], [100.3, 100.4]), figures, front);
      for (const [index, b] of places.slice(1).entries())
        expect(apart(places[index].at, b.at) - (places[index].base + b.base) / 2).toBeLessThanOrEqual(0.05);
    }));
});

describe("places at a wall", () => {
  const pieces = [
    [20, 30, "tall"],
    [30, 32, "loophole"],
    [32, 40, "tall"],
    [40, 46, "window"],
    [46, 52, "doorway"],
  ];
  const walls = pieces.map(([from, to, kind]) => wall([from, 50], [to, 50], { kind }));
  const manning = (y, figures, more = []) => ({
    table: table({ walls: [...walls, ...more] }),
    stroke: strokeOf([22, y], [50, y]),
    figures,
    isTaken: () => false,
  });
  const south = men([20, 60], [25, 60], [30, 60], [35, 60]);

  test.each([
    ["the stroke's side", 47, 48.72, 0],
    ["the squad's side, if the stroke is on the wall", 49.5, 51.28, 180],
  ])("they touch it on %s, and face it", (_, y, stands, facing) => {
    const places = wallPlaces(manning(y, south));
    expect(places.map((place) => [place.at.y, place.facing])).toEqual(Array(4).fill([stands, facing]));
    expect(Math.max(...places.map(({ at }) => at.x))).toBeLessThan(46);
  });

  test("a loophole takes one, and a window as many as fit abreast", () => {
    expect(
      loopholePlaces(manning(53, south))
        .map(({ at }) => at.x)
        .sort(),
    ).toEqual([31, 41.5, 44.5]);
  });

  test("a loophole beyond another wall is not manned", () => {
    expect(loopholePlaces(manning(57, south, [wall([0, 54], [90, 54])]))).toEqual([]);
  });

  test("on any wall, every place touches it and none overlaps another", () =>
    check(strokes, groups(12), ({ from, to }, figures) => {
      const built = table({ walls: [{ ...walls[0], from, to }] });
      const places = wallPlaces({ table: built, stroke: { from, to }, figures, isTaken: () => false });
      const offset = ({ x, y }) =>
        Math.abs((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) / apart(from, to);
      expect(places.length).toBeGreaterThan(0);
      for (const { at, base } of places)
        expect(Math.abs(offset(at) - base / 2 - 0.025)).toBeLessThanOrEqual(0.025);
      expect(pairs(places).filter(([a, b]) => apart(a.at, b.at) < (a.base + b.base) / 2)).toEqual([]);
    }));
});

describe("a wheel", () => {
  test("keeps every distance, and turns every facing", () =>
    check(groups(8), points, fc.integer({ min: -180, max: 180 }), (figures, pivot, degrees) => {
      const turned = figures.map((each) => ({
        was: each.at,
        ...wheeled({ ...each, facing: 200 }, pivot, degrees),
      }));
      for (const [a, b] of pairs(turned)) expect(apart(a.at, b.at)).toBeCloseTo(apart(a.was, b.was), 1);
      expect(turned[0].facing).toBe((200 + degrees) % 360);
    }));

  test("stops where the outer figure's move runs out", () => {
    const swept = (reach) =>
      sweptBy(strokeOf([10, 0], [0, -10]), point([0, 0]), men([0, 0], [10, 0]), () => reach);
    // The chord of 60 degrees is as long as the radius.
    expect([swept(30), swept(10.05)]).toEqual([-90, -60]);
  });
});

describe("who takes which place", () => {
  test("the matching costs as little as the best of all that can be made", () =>
    check(
      fc.integer({ min: 1, max: 5 }),
      fc.array(fc.array(fc.nat(20), { minLength: 5, maxLength: 5 }), { minLength: 5, maxLength: 5 }),
      (rows, all) => {
        const costs = all.slice(0, rows);
        const costOf = (columns) => total(costs.map((row, index) => row[columns[index]]));
        const found = cheapestMatching(costs);
        expect(new Set(found).size).toBe(rows);
        expect(costOf(found)).toBe(Math.min(...orders([0, 1, 2, 3, 4]).map(costOf)));
      },
    ));

  test("every place goes to one figure of its size, however many there are", () => {
    const crowd = Array.from({ length: 600 }, (_, index) => ({
      id: `f${index}`,
      at: point([(index % 60) * 5, Math.floor(index / 60) * 5]),
      base: index % 20 ? 2.5 : 4,
    }));
    const postings = assignPlaces(crowd, columnPlaces(strokeOf([0, 80], [300, 80]), crowd), () => 12);
    expect(new Set(postings.map(({ figure }) => figure)).size).toBe(600);
    expect(new Set(postings.map(({ place }) => place)).size).toBe(600);
    expect(postings.filter(({ figure, place }) => figure.base !== place.base)).toEqual([]);
  });

  test("travel is no more than with the least sum of squares, and paths cross only where the exchange would block both", () =>
    check(strokes, groups(5, fc.constant(2.5)), (stroke, figures) => {
      const places = linePlaces(stroke, figures, stroke.from);
      const postings = assignPlaces(figures, places, () => Infinity);
      const ways = orders(places).map((order) => order.map(({ at }, index) => apart(at, figures[index].at)));
      const squares = (lengths) => total(lengths.map((length) => length ** 2));
      const evenest = ways.filter((way) => squares(way) <= Math.min(...ways.map(squares)) + 1e-6);
      expect(total(postings.map(({ figure, place }) => apart(figure.at, place.at)))).toBeLessThanOrEqual(
        Math.max(...evenest.map(total)) + 1e-6,
      );

      const side = ({ figure: { at: a }, place: { at: b } }, { x, y }) =>
        (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
      const parts = (a, b) => side(a, b.figure.at) * side(a, b.place.at) < 0;
      const blocks = (a, b) => runsInto(b, a.figure) || runsInto(a, b.place);
      for (const [a, b] of pairs(postings).filter(([a, b]) => parts(a, b) && parts(b, a))) {
        const [c, d] = [
          { ...a, place: b.place },
          { ...b, place: a.place },
        ];
        expect(blocks(c, d) && blocks(d, c)).toBe(true);
      }
    }));

  test("if any order lets all go straight, the marching order does", () =>
    check(strokes, groups(4, fc.constantFrom(4, 8)), (stroke, figures) => {
      const postings = assignPlaces(figures, linePlaces(stroke, figures, stroke.from), () => Infinity);
      const isClear = (order) =>
        pairs(order).every(
          ([first, second]) => !runsInto(first, second.figure) && !runsInto(second, first.place),
        );
      expect(isClear(inMarchingOrder(postings))).toBe(orders(postings).some(isClear));
    }));
});
