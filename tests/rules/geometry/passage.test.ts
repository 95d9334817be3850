import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hasRoom, obstruction } from "../../../src/rules/geometry/passage.ts";
import { area, table, wall } from "../game.ts";
import { anyPath, anyPoint, apart, base, closestSampled, path, RUNS } from "./shapes.ts";

function stopOn(way, { others = [], goesOver, ...terrain } = {}) {
  const mover = base("mover", way[0].x, way[0].y);
  return obstruction({ table: table(terrain), mover, path: way, others: [mover, ...others], goesOver })?.kind;
}

describe("a base of 2 cm on the move (C20)", () => {
  const others = [base("other", 20, 20, 4)];

  it.each([
    ["may graze another", path([10, 17], [30, 17]), undefined],
    ["may not clip another", path([10, 17.01], [30, 17.01]), "base"],
    ["may stay where it is", path([10, 17], [10, 17]), undefined],
    ["may leave one that it overlaps", path([18, 20], [10, 20]), undefined],
    ["may not go deeper into one that it overlaps", path([18, 20], [30, 20]), "base"],
    ["may not come back to one that it overlapped", path([18, 20], [10, 20], [18, 20]), "base"],
    ["may touch the table's edge", path([10, 10], [1, 10]), undefined],
    ["may not hang over the edge", path([10, 10], [0.99, 10], [10, 10]), "edge"],
    ["may come in from over the edge", path([0, 10], [0.5, 10], [5, 10]), undefined],
    ["may not go back over the edge", path([0, 10], [5, 10], [0, 10]), "edge"],
    ["may not leave one edge for another", path([0, 10], [10, 0]), "edge"],
  ])("%s", (_, way, kind) => {
    expect(stopOn(way, { others })).toBe(kind);
  });

  it("is stopped by another exactly when a sample of its path overlaps it", () => {
    fc.assert(
      fc.property(anyPath, anyPoint, (way, { x, y }) => {
        const closest = closestSampled(way, { x, y });
        fc.pre(apart(way[0], { x, y }) > 6 && Math.abs(closest - 6) > 0.05);
        expect(stopOn(way, { others: [base("big", x, y, 10)] })).toBe(closest < 6 ? "base" : undefined);
      }),
      RUNS,
    );
  });

  it.each([
    ["tall", "wall"],
    ["window", "wall"],
    ["low", "wall"],
    ["cliff", "wall"],
    ["doorway", undefined],
    ["screen", undefined],
  ])("meets a %s wall", (kind, stop) => {
    expect(stopOn(path([10, 20], [30, 20]), { walls: [wall([20, 0], [20, 40], { kind })] })).toBe(stop);
  });

  it.each([
    [2, undefined],
    [1.98, "wall"],
  ])("tries a gate %d cm wide", (width, stop) => {
    const walls = [wall([20, 0], [20, 20 - width / 2]), wall([20, 20 + width / 2], [20, 40])];
    expect(stopOn(path([10, 20], [30, 20]), { walls })).toBe(stop);
  });

  it("may go over a barrier that it is allowed to, but not end astride it", () => {
    const terrain = { walls: [wall([20, 0], [20, 40], { kind: "low" })], goesOver: () => true };
    expect(stopOn(path([10, 20], [21, 20]), terrain)).toBeUndefined();
    expect(stopOn(path([10, 20], [20.9, 20]), terrain)).toBe("astride");
  });

  it.each([
    ["may skirt", path([10, 19], [40, 19]), undefined],
    ["may not clip", path([10, 19.1], [40, 19.1]), "impassable"],
    ["may walk out of", path([25, 25], [22, 25], [10, 25]), undefined],
    ["may not walk back into", path([25, 25], [10, 25], [40, 25]), "impassable"],
  ])("%s impassable ground", (_, way, kind) => {
    expect(stopOn(way, { areas: [area(20, 20, 30, 30, { ground: "impassable" })] })).toBe(kind);
  });
});

it.each([
  ["touching a base", 12, 10, true],
  ["on a base", 11.9, 10, false],
  ["touching a low wall", 49, 10, true],
  ["astride a low wall", 49.5, 10, false],
  ["deep in impassable ground", 25, 25, false],
  ["with its rim on impassable ground", 19.5, 25, false],
  ["over the edge", 199.5, 10, false],
])("room to set a base down: %s", (_, x, y, room) => {
  const ground = table({
    walls: [wall([50, 0], [50, 40], { kind: "low" })],
    areas: [area(20, 20, 30, 30, { ground: "impassable" })],
  });
  expect(hasRoom(ground, base("new", x, y), [base("old", 10, 10)])).toBe(room);
});
