import { sum } from "d3-array";
import type { Quadrilateral } from "./quadrilaterals.ts";
import type { Division } from "./regions.ts";
import { contrastShare, endShare, overrunShare, seenShare } from "./side.ts";

/** What speaks for a quadrilateral as the table's outline. Each measure is near 1 at best. */
export interface Evidence extends Division {
  /** How well the edges bear out the sides. It grows with their length, so an outer border beats an inner. */
  readonly edges: number;
  /** How far the edges reach into the corners. It is low if a side is borrowed from something further out. */
  readonly corners: number;
  /** How far the edges stop at the corners. It is low for a part of a grid. */
  readonly stopping: number;
  /** The share of the least seen side that is in the picture. */
  readonly seen: number;
  /** The contrast of the side that has least. */
  readonly contrast: number;
}

/** The score of a clear outline that fills most of a picture. */
const FULL_SCORE = 2000;

/** The weights of the measures: rounded from a fit to labelled photos and to maps put in perspective. */
const WEIGHTS: Partial<Evidence> = { edges: 6, innerFit: 8, outerFit: 6, separation: 6, corners: 5, seen: 4 };

/** The least total that is taken for a table. Chance outlines in maps and in close-ups stay below it. */
const MIN_TOTAL = 21.5;

/** Long clear edges alone give a high total, so these measures must each be reached as well. */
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
