/** Simulates a GM's box and strokes for tracing a piece, and scores the result. */
import {
  areaPathsD,
  differenceD,
  EndType,
  FillRule,
  inflatePathsD,
  intersectD,
  JoinType,
  unionD,
} from "clipper2-ts";
import type { Pick } from "../../src/rules/dice/seeded.ts";
import { type Box, boxAround } from "../../src/rules/geometry/nearby.ts";
import { areaOf, type Outline } from "../../src/rules/geometry/polygon.ts";
import type { Stroke } from "../../src/view/scan/trace/hints.ts";

const paths = (outlines: readonly Outline[]) => outlines.map((outline) => [...outline]);

/** Each side has a margin of its own, from 5% to 35% of the piece's size. */
export function looseBox(piece: Outline, pick: Pick): Box {
  const { left, top, right, bottom } = boxAround(piece);
  const margin = (size: number): number => (size * (5 + pick(31))) / 100;
  return {
    left: left - margin(right - left),
    right: right + margin(right - left),
    top: top - margin(bottom - top),
    bottom: bottom + margin(bottom - top),
  };
}

/** Intersection over union. */
export function overlapOf(a: readonly Outline[], b: readonly Outline[]): number {
  const both = intersectD(paths(a), paths(b), FillRule.EvenOdd);
  return areaPathsD(both) / areaPathsD(unionD(paths(a), paths(b), FillRule.EvenOdd));
}

/** A stroke through the largest error, which keeps clear of the error's edges by 3% of the piece's size. */
export function correction(piece: Outline, traced: readonly Outline[]): Stroke[] {
  const clearance = 0.03 * Math.sqrt(areaOf(piece));
  const errors = [true, false].flatMap((adds) => {
    const [from, less] = adds ? [[piece], traced] : [traced, [piece]];
    const error = differenceD(paths(from), paths(less), FillRule.EvenOdd);
    return inflatePathsD(error, -clearance, JoinType.Miter, EndType.Polygon).map((path) => ({ adds, path }));
  });
  return errors.sort((a, b) => areaOf(b.path) - areaOf(a.path)).slice(0, 1);
}
