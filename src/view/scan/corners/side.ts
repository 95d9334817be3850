import type { Line } from "./line.ts";
import type { Support } from "./support.ts";

/** The part of a line between two corners. The table is on its right. */
export interface Side {
  readonly line: Line;
  readonly support: Support;
  /** The positions of the corners on the line. */
  readonly from: number;
  readonly to: number;
}

/** In pixels. A shorter side belongs to an object on the table. */
const MIN_LENGTH = 80;
/** The share of a side that must be in the picture. */
const MIN_SEEN = 0.4;
/** The share of the visible part that must have an edge. Terrain and hands may hide the rest. */
const MIN_EDGE = 0.2;
/** The penalty for each pixel of a side that has no edge. A pixel with an edge scores 1. */
const GAP_COST = 0.8;
/** The penalty for each pixel of edge beyond a corner. A table's edge stops there, but a grid line continues. */
const OVERRUN_COST = 2;
/** The range of distances beyond a corner in which an edge counts as an overrun. Anything nearer may be blur. */
const OVERRUN = { near: 5, far: 35 };
/** The length at each end of a side that shows whether its edge reaches the corner. */
const END_LENGTH = 25;
/** The score of a pixel of an end that is outside the picture, and so may or may not have an edge. */
const UNSEEN_SCORE = 0.5;

/** Returns how well a side matches the picture's edges, in pixels, or `-Infinity` if it cannot be a table's side. */
export function scoreOf(side: Side): number {
  const { support, from, to } = side;
  if (to - from < MIN_LENGTH) return -Infinity;
  const seen = support.seen(from, to);
  const edge = support.edge(from, to);
  if (seen < MIN_SEEN * (to - from) || edge < MIN_EDGE * seen) return -Infinity;
  return edge + support.contrast(from, to) - GAP_COST * (seen - edge) - OVERRUN_COST * overrunOf(side);
}

/** The share of a side that is in the picture. */
export function seenShare({ support, from, to }: Side): number {
  return support.seen(from, to) / (to - from);
}

/** The share of a side's visible part that separates the same two colours. */
export function contrastShare({ support, from, to }: Side): number {
  return support.contrast(from, to) / support.seen(from, to);
}

/** The share of a side's two ends that has an edge. */
export function endShare({ support, from, to }: Side): number {
  const worth = (start: number, end: number): number =>
    support.edge(start, end) + UNSEEN_SCORE * (END_LENGTH - support.seen(start, end));
  return (worth(from, from + END_LENGTH) + worth(to - END_LENGTH, to)) / (2 * END_LENGTH);
}

/** The share of the stretches just past a side's corners where its edge goes on. */
export function overrunShare(side: Side): number {
  return overrunOf(side) / (2 * (OVERRUN.far - OVERRUN.near));
}

function overrunOf({ support, from, to }: Side): number {
  const { near, far } = OVERRUN;
  return support.edge(from - far, from - near) + support.edge(to + near, to + far);
}
