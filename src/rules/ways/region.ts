/** Ground as polygons, traced from a shape. */
import { EndType, inflatePaths, JoinType } from "clipper2-ts";
import type { Cm, Point } from "../geometry/point.ts";
import { areaOf, contains, isClockwise, type Outline } from "../geometry/polygon.ts";

export interface Region {
  /** The largest first. */
  readonly outlines: readonly Outline[];
  readonly holes: readonly Outline[];
}

export const NOWHERE: Region = { outlines: [], holes: [] };

/** Clipper works in whole numbers. */
const SCALE = 10_000;
const MIN_AREA = 0.02;
const ARC_TOLERANCE: Cm = 0.01;

/** The region inside some rings, grown by a margin, or shrunk if that is negative. */
export function regionOf(rings: readonly Outline[], margin: Cm): Region {
  // Clipper fails on a ring that has shrunk to a point.
  const paths = rings
    .filter((ring) => areaOf(ring) > 1 / SCALE)
    .map((ring) => ring.map(({ x, y }) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) })));
  const join = margin > 0 ? JoinType.Round : JoinType.Miter;
  const moved = inflatePaths(paths, margin * SCALE, join, EndType.Polygon, 2, ARC_TOLERANCE * SCALE)
    .map((ring) => ring.map(({ x, y }) => ({ x: x / SCALE, y: y / SCALE })))
    .sort((a, b) => areaOf(b) - areaOf(a));
  return {
    outlines: moved.filter((ring) => isClockwise(ring) && areaOf(ring) > MIN_AREA),
    holes: moved.filter((ring) => !isClockwise(ring)),
  };
}

export function isInRegion({ outlines, holes }: Region, point: Point): boolean {
  const count = (rings: readonly Outline[]): number => rings.filter((ring) => contains(ring, point)).length;
  return count(outlines) > count(holes);
}

/** The size of the squares in which to trace the ground that a base can reach. No obstacle fits between their corners. */
export function detailFor(base: Cm, range: Cm): Cm {
  return Math.max(range / 100, Math.min(range / 22, 0.4 * base, 1));
}
