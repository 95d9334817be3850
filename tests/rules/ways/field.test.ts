import { expect, test } from "vitest";
import { kindOf } from "../../../src/rules/ways/field.ts";
import { BY_LENGTH, closedDoor, overManyMoves } from "../../../src/rules/ways/going.ts";
import { area, point, table, wall } from "../game.ts";

const fieldTo = (ground, base, costs, goal) => kindOf(ground, base, costs).to(goal);

const [west, east] = [point([40, 50]), point([60, 50])];
const gateAt = (from, to) => [wall([50, 0], [50, from]), wall([50, to], [50, 300])];
const going = (hurdle) => overManyMoves({ ...BY_LENGTH, pace: 10, hurdle });

function expectAbout(cost, exact) {
  expect(cost).toBeGreaterThanOrEqual(exact - 0.01);
  expect(cost).toBeLessThan(exact * 1.09);
}

test("on open ground the cost is the distance", () => {
  expectAbout(fieldTo(table(), 2.5, BY_LENGTH, east).costFrom(point([20, 20])), 50);
});

test("a chink is shut to a base that is wider, and open to one that just fits", () => {
  const chink = table({ walls: gateAt(49.3, 51.3) });
  expect(fieldTo(chink, 2.5, BY_LENGTH, east).costFrom(west)).toBe(Infinity);
  expectAbout(fieldTo(chink, 2, BY_LENGTH, east).costFrom(west), 20);
});

test("rough ground costs its factor on the part inside", () => {
  const marsh = table({ areas: [area(45, 0, 55, 300, { ground: "difficult" })] });
  expectAbout(fieldTo(marsh, 2, { ...BY_LENGTH, rough: 2 }, east).costFrom(west), 30);
});

test.each([
  ["shut", 30],
  ["barred", 60],
])("a %s door costs its delay", (door, cost) => {
  const house = table({ walls: [...gateAt(48.5, 51.5), wall([50, 48.5], [50, 51.5], { door })] });
  expectAbout(fieldTo(house, 2.5, going(closedDoor), east).costFrom(west), cost);
  expect(fieldTo(house, 4, going(closedDoor), east).costFrom(west)).toBe(Infinity);
});

test("down a cliff is not up it, and the fall has its price", () => {
  // Walking south, the left hand is to the east.
  const bluff = table({ walls: [wall([50, 0], [50, 300], { kind: "cliff" })] });
  const costs = going((_, isDown) =>
    isDown ? { length: 0, delay: 1, danger: 0.5, isSeparate: false } : undefined,
  );
  expectAbout(fieldTo(bluff, 2, costs, west).costFrom(east), 20 + 10 + 200);
  expect(fieldTo(bluff, 2, costs, east).costFrom(west)).toBe(Infinity);
});
