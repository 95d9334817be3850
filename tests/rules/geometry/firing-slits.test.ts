import { describe, expect, test } from "vitest";
import { inContact } from "../../../src/rules/geometry/base.ts";
import { hasLineOfSight } from "../../../src/rules/geometry/sight.ts";
import { area, table, wall } from "../game.ts";
import { base } from "./shapes.ts";

const pierced = (kind, more = []) =>
  table({
    walls: [
      wall([20, 0], [20, 49], { height: 8 }),
      wall([20, 49], [20, 51], { height: 8, kind }),
      wall([20, 51], [20, 100], { height: 8 }),
      ...more,
    ],
  });
const bothWays = (ground, a, b) => [hasLineOfSight(ground, a, b), hasLineOfSight(ground, b, a)];
const AT_IT = base("in", 19, 50);

describe.each(["loophole", "window"])("a figure at a %s", (kind) => {
  test.each([
    [40, 50],
    [30, 80],
    [23, 20],
  ])("sees and is seen from %d, %d beyond it", (x, y) => {
    expect(bothWays(pierced(kind), AT_IT, base("out", x, y))).toEqual([true, true]);
  });

  test("does not see through another wall beyond it", () => {
    const ground = pierced(kind, [wall([20, 51], [40, 51], { height: 8 })]);
    expect(bothWays(ground, AT_IT, base("out", 30, 80))).toEqual([false, false]);
  });

  test("is not in contact with one on the other side", () => {
    expect(inContact(pierced(kind), AT_IT, base("out", 21, 50))).toBe(false);
  });
});

test.each([
  ["loophole", false],
  ["window", true],
])("a step back from a %s, sight is %s", (kind, sees) => {
  expect(bothWays(pierced(kind), base("in", 17, 50), base("out", 40, 50))).toEqual([sees, sees]);
});

test.each([
  ["flat", false],
  ["pitched", false],
  [undefined, true],
])("under the roof %s, sight from a tower is %s", (roof, sees) => {
  const room = area(20, 40, 50, 60, { id: "room", roof, coverHeight: 8 });
  const ground = table({
    areas: [room, area(8, 48, 12, 52, { height: 40 })],
    walls: [wall([20, 40], [20, 60], { height: 8, partOf: "room" })],
  });
  expect(hasLineOfSight(ground, base("up", 11.5, 50), base("in", 35, 50))).toBe(sees);
});
