import fc from "fast-check";
import { expect, test } from "vitest";
import { hiddenIn, replaceIn, standingIn } from "../../../src/rules/battle/figure-index.ts";
import { Grid } from "../../../src/rules/geometry/grid.ts";

const SEEDED = { seed: 1, numRuns: 40 };

// Whole numbers, so that many boxes only touch, and many edges lie on the edge of a cell.
const along = fc.integer({ min: -40, max: 160 });
const size = fc.oneof({ weight: 9, arbitrary: fc.nat(40) }, { weight: 1, arbitrary: fc.nat(600) });
const box = fc
  .tuple(along, along, size, size)
  .map(([left, top, width, height]) => ({ left, top, right: left + width, bottom: top + height }));
const many = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });
const apart = (a, b) => a.right < b.left || b.right < a.left || a.bottom < b.top || b.bottom < a.top;

test("a search finds each box that overlaps or touches it, once, in the order given", () => {
  fc.assert(
    fc.property(many(box, 150), many(box, 20), (boxes, searches) => {
      const grid = new Grid(boxes);
      for (const search of searches)
        expect(grid.search(search)).toEqual(
          [...boxes.keys()].filter((place) => !apart(boxes[place], search)),
        );
    }),
    SEEDED,
  );
});

test("boxes far enough apart to share a cell are still told apart", () => {
  const boxes = Array.from({ length: 400 }, (_, n) => ({
    left: 40 * n,
    top: 0,
    right: 40 * n + 2,
    bottom: 2,
  }));
  const grid = new Grid(boxes);
  expect(boxes.map((each) => grid.search(each))).toEqual(boxes.map((_, place) => [place]));
});

test("figures are found where they now stand, however many have moved, and an earlier list keeps its own", () => {
  const state = fc.record({
    at: fc.record({ x: along, y: along }),
    base: fc.constantFrom(2, 4, 8),
    presence: fc.constantFrom("table", "table", "casualty"),
    hidden: fc.boolean(),
    seenBy: fc.constant(null),
    rules: fc.constant([]),
  });
  const within = (figures, search) =>
    figures.filter(
      ({ at: { x, y }, base, presence }) =>
        presence === "table" &&
        !apart({ left: x - base / 2, top: y - base / 2, right: x + base / 2, bottom: y + base / 2 }, search),
    );
  fc.assert(
    fc.property(many(state, 100), many(fc.tuple(fc.nat(99), state, box), 90), (states, steps) => {
      const first = states.map((each, place) => ({
        id: String(place),
        joinedTo: null,
        seenBy: null,
        ...each,
      }));
      let figures = first;
      for (const [place, change, search] of steps) {
        figures = replaceIn(figures, { ...figures[place], ...change });
        for (const list of [figures, first]) expect(standingIn(list, search)).toEqual(within(list, search));
        expect(hiddenIn(figures)).toEqual(figures.filter(({ hidden }) => hidden));
      }
    }),
    { ...SEEDED, numRuns: 10 },
  );
});
