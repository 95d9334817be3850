import fc from "fast-check";
import { expect, test } from "vitest";
import { Crowd, FreeGround } from "../../../src/rules/geometry/formation.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { area, table, wall } from "../game.ts";

const IMPASSABLE = { ground: "impassable" };

function filled(ground, bases, at, suits) {
  const crowd = new Crowd();
  const free = new FreeGround(ground, crowd);
  return bases.flatMap((base, index) => {
    const spot = free.nearest({ id: `n${index}`, base, at }, suits);
    const placed = spot ? [{ id: `n${index}`, base, at: spot }] : [];
    for (const each of placed) crowd.add(each);
    return placed;
  });
}

test("a table is filled with no overlap, until no gap is left that is 1.5 cm wider than the smallest base", () => {
  const sizes = fc.array(fc.constantFrom(2, 2.5, 4), { minLength: 400, maxLength: 400 });
  fc.assert(
    fc.property(sizes, fc.nat(40), fc.nat(30), (bases, x, y) => {
      const areas = [area(x, y, x + 15, y + 9, IMPASSABLE)];
      const ground = table({ width: 45, height: 35, areas, walls: [wall([y, 0], [x, 30])] });
      const placed = filled(ground, bases, { x, y });
      expect(placed.filter((each) => !hasRoom(ground, each, placed))).toEqual([]);
      const points = Array.from({ length: 45 * 35 }, (_, index) => ({
        x: index % 45,
        y: Math.floor(index / 45),
      }));
      expect(points.filter((at) => hasRoom(ground, { id: "", at, base: 3.5 }, placed))).toEqual([]);
    }),
    { seed: 3, numRuns: 8 },
  );
});

test("the only free corner of a large table is found from the far end", () => {
  const areas = [area(0, 0, 1980, 2000, IMPASSABLE), area(1980, 0, 2000, 1980, IMPASSABLE)];
  const placed = filled(table({ width: 2000, height: 2000, areas }), [2.5, 2.5], { x: 5, y: 5 });
  expect(placed.map(({ at }) => Math.min(at.x, at.y) > 1981)).toEqual([true, true]);
});

test("ground that does not suit is not looked at again for each figure of a crowd", () => {
  let looks = 0;
  const suits = ({ x }) => ++looks > 0 && x < 10;
  const placed = filled(table({ width: 100, height: 100 }), Array(2000).fill(2.5), { x: 5, y: 50 }, suits);
  expect(placed.filter(({ at }) => at.x >= 10)).toEqual([]);
  expect(placed.length).toBeGreaterThan(90);
  expect(looks).toBeLessThan(100_000);
});
