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

/** A shorter side, in pixels, is a piece's and not a table's. */
const MIN_LENGTH = 80;
/** The share of a side that must be in the picture. */
const MIN_SEEN = 0.4;
/** The share of that which must have an edge. Pieces and hands may hide the rest. */
const MIN_EDGE = 0.2;
/** What a pixel of a side costs if it has no edge, where one with an edge earns 1. */
const GAP_COST = 0.8;
/** What a pixel of edge past a corner costs. A table's edge stops there; a grid's or a plank's goes on. */
const OVERRUN_COST = 2;
/** The distances past a corner between which an edge is an overrun. Any nearer may be the corner's own blur. */
const OVERRUN = { near: 5, far: 35 };
/** The length at each end of a side that shows whether its edge reaches the corner. */
const END_LENGTH = 25;
/** What a pixel outside the picture is worth there, since it may or may not have an edge. */
const UNSEEN_WORTH = 0.5;

/** How well the edges bear out a side, in pixels. It is `-Infinity` if this cannot be a side at all. */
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

/** The share of what is seen of a side that parts the same two colours. */
export function contrastShare({ support, from, to }: Side): number {
  return support.contrast(from, to) / support.seen(from, to);
}

/** The share of a side's two ends that has an edge. */
export function endShare({ support, from, to }: Side): number {
  const worth = (start: number, end: number): number =>
    support.edge(start, end) + UNSEEN_WORTH * (END_LENGTH - support.seen(start, end));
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
