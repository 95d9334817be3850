import { describe, expect, it } from "vitest";
import type { Area } from "../../../src/rules/geometry/terrain.ts";
import { patchOf } from "../../../src/view/art/patch.ts";
import { BARE, square } from "./pieces.ts";

function borderLength(areas: Area[], under: Area[] = []) {
  const { border } = patchOf(areas, BARE, under);
  return border.reduce((sum, [from, to]) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0);
}

describe("the border of a patch", () => {
  it("goes right round a lone square", () => {
    expect(borderLength([square(10, 10)])).toBeCloseTo(40);
  });

  it("leaves out the side that two squares share, whichever way they wind", () => {
    const next = square(20, 10);
    expect(borderLength([square(10, 10), next])).toBeCloseTo(60);
    expect(borderLength([square(10, 10), { ...next, outline: next.outline.toReversed() }])).toBeCloseTo(60);
  });

  it("leaves out whatever lies inside an overlap", () => {
    expect(borderLength([square(10, 10), square(15, 15)])).toBeCloseTo(60);
  });

  it("stops at the edge of the table", () => {
    expect(borderLength([square(0, 0)])).toBeCloseTo(20);
  });

  it("is open toward a ford", () => {
    expect(borderLength([square(10, 10)], [square(20, 10)])).toBeCloseTo(30);
  });
});
