import { sum } from "d3-array";
import type { Quadrilateral } from "./quadrilaterals.ts";
import type { Division } from "./regions.ts";
import { contrastShare, endShare, overrunShare, seenShare } from "./side.ts";

/** Measures of how likely a quadrilateral is to be the table's outline. The best value of each is about 1. */
export interface Evidence extends Division {
  /** How well the sides match edges in the picture. It grows with their length, so an outer border beats an inner one. */
  readonly edges: number;
  /** How fully the edges reach the corners. It is low if a side extends the edge of some other object. */
  readonly corners: number;
  /** How cleanly the edges stop at the corners. It is low for a part of a grid. */
  readonly stopping: number;
  /** The smallest fraction of any side that is inside the picture. */
  readonly seen: number;
  /** The lowest contrast of any side. */
  readonly contrast: number;
}

/** The score of a clear outline that fills most of a picture. */
const FULL_SCORE = 2000;

/** The weights of the measures: rounded from a fit to labelled photos and to maps put in perspective. */
const WEIGHTS: Partial<Evidence> = { edges: 6, innerFit: 8, outerFit: 6, separation: 6, corners: 5, seen: 4 };

/** The lowest total that is accepted as a table. Accidental outlines in maps and close-ups score less. */
const MIN_TOTAL = 21.5;

/** Long, clear edges alone can give a high total, so each of these measures also has a minimum. */
const MINIMUMS: Partial<Evidence> = {
  // With less, the same ground is inside and out, as with a field between roads.
  separation: 0.3,
  // With less, the table goes on past one of the sides.
  outerFit: 0.4,
  // With less, one of the sides is a line on the table.
  contrast: 0.08,
  // With less, the outline is a block of tiles or squares among others.
  stopping: 0.6,
};

export function evidenceFor({ sides, score }: Quadrilateral, division: Division): Evidence {
  return {
    ...division,
    edges: score / FULL_SCORE,
    corners: sum(sides, endShare) / sides.length,
    stopping: 1 - sum(sides, overrunShare) / sides.length,
    seen: Math.min(...sides.map(seenShare)),
    contrast: Math.min(...sides.map(contrastShare)),
  };
}

export function totalOf(evidence: Evidence): number {
  return sum(entriesOf(WEIGHTS), ([measure, weight]) => weight * evidence[measure]);
}

export function isConvincing(evidence: Evidence): boolean {
  return (
    totalOf(evidence) >= MIN_TOTAL &&
    entriesOf(MINIMUMS).every(([measure, least]) => evidence[measure] >= least)
  );
}

function entriesOf(table: Partial<Evidence>): [keyof Evidence, number][] {
  return Object.entries(table) as [keyof Evidence, number][];
}
