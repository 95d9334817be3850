import { sum } from "d3-array";
import type { Quadrilateral } from "./quadrilaterals.ts";
import type { Division } from "./regions.ts";
import { contrastShare, endShare, seenShare } from "./side.ts";

/** What speaks for a quadrilateral as the table's outline. Each measure is near 1 at best. */
export interface Evidence extends Division {
  /** How well the edges bear out the sides. It grows with their length, so an outer border beats an inner. */
  readonly edges: number;
  /** How far the edges reach into the corners. It is low if a side is borrowed from something further out. */
  readonly corners: number;
  /** The share of the least seen side that is in the picture. */
  readonly seen: number;
  /** The contrast of the side that has least. */
  readonly contrast: number;
}

/** The score of a clear outline that fills most of a picture. */
const FULL_SCORE = 2000;

/** The weights of the measures: rounded from a fit to labelled photos and to maps put in perspective. */
const WEIGHTS = { edges: 6, innerFit: 8, outerFit: 6, separation: 6, corners: 5, seen: 4 } as const;

/** The least total that is taken for a table. Chance outlines in maps and in close-ups stay below it. */
const MIN_TOTAL = 21.5;
/** With less, the outline has the same ground inside and out, as a field between roads has. */
const MIN_SEPARATION = 0.3;
/** With less, the table goes on past one of the sides. */
const MIN_OUTER_FIT = 0.4;
/** With less, one of the sides is a line on the table. */
const MIN_CONTRAST = 0.08;

export function evidenceFor({ sides, score }: Quadrilateral, division: Division): Evidence {
  return {
    ...division,
    edges: score / FULL_SCORE,
    corners: sum(sides, endShare) / sides.length,
    seen: Math.min(...sides.map(seenShare)),
    contrast: Math.min(...sides.map(contrastShare)),
  };
}

export function totalOf(evidence: Evidence): number {
  return sum(Object.entries(WEIGHTS), ([measure, weight]) => weight * evidence[measure as keyof Evidence]);
}

/** Long clear edges alone give a high total, so the measures of colour must each pass as well. */
export function isConvincing(evidence: Evidence): boolean {
  return (
    totalOf(evidence) >= MIN_TOTAL &&
    evidence.separation >= MIN_SEPARATION &&
    evidence.outerFit >= MIN_OUTER_FIT &&
    evidence.contrast >= MIN_CONTRAST
  );
}
