import FlatQueue from "flatqueue";
import type { EdgeMap } from "./edges.ts";
import { angleBetween, crossing, DEGREE, type Line, pointAt } from "./line.ts";
import { scoreOf, type Side } from "./side.ts";
import { inPicture } from "./size.ts";
import type { Size } from "../raster.ts";
import { Support } from "./support.ts";

/** A convex outline round the picture's centre. */
export interface Quadrilateral {
  /** Clockwise. */
  readonly sides: readonly [Side, Side, Side, Side];
  /** The sum of the sides' scores. */
  readonly score: number;
}

/** How many quadrilaterals are kept for the slower test of their colours. */
const MAX_CANDIDATES = 250;
/** In a usable photo, a table's corner is at least this far from both 0° and 180°. */
const MIN_ANGLE = 30 * DEGREE;
/** How far outside the picture a corner may be, as a share of the picture's size. */
const MAX_OUTSIDE = 0.25;

/** A candidate line, with the score of each side that can lie on it. */
interface Candidate {
  readonly index: number;
  readonly line: Line;
  readonly support: Support;
  /** By the index of the line before this one, and then of the line after it. */
  readonly scores: readonly (Float32Array | undefined)[];
}

/** Returns the best-scoring quadrilaterals that the lines can form. */
export function bestQuadrilaterals(lines: readonly Line[], edges: EdgeMap): Quadrilateral[] {
  const ordered = lines.toSorted((a, b) => a.direction - b.direction);
  const candidates = ordered.map((line, index) => {
    const support = new Support(line, edges);
    return { index, line, support, scores: sideScores(line, support, ordered, edges) };
  });

  const best = new FlatQueue<Quadrilateral>();
  forEachCycle(candidates, (a, b, c, d) => {
    const score =
      scoreBetween(d, a, b) + scoreBetween(a, b, c) + scoreBetween(b, c, d) + scoreBetween(c, d, a);
    if (score <= (best.length < MAX_CANDIDATES ? -Infinity : (best.peekValue() as number))) return;
    best.push({ sides: [sideOf(d, a, b), sideOf(a, b, c), sideOf(b, c, d), sideOf(c, d, a)], score }, score);
    if (best.length > MAX_CANDIDATES) best.pop();
  });
  return Array.from({ length: best.length }, () => best.pop() as Quadrilateral);
}

/** The sides of a convex outline are ordered by direction, so each outline is visited once. */
function forEachCycle(
  candidates: readonly Candidate[],
  visit: (a: Candidate, b: Candidate, c: Candidate, d: Candidate) => void,
): void {
  const followers = candidates.map(({ index }) =>
    candidates.filter((next) => next.index > index && next.scores[index]),
  );
  const after = ({ index }: Candidate): readonly Candidate[] => followers[index] ?? [];
  for (const a of candidates) {
    for (const b of after(a)) {
      for (const c of after(b)) {
        if (scoreBetween(a, b, c) === -Infinity) continue;
        for (const d of after(c)) visit(a, b, c, d);
      }
    }
  }
}

/** A side is shared by many outlines, so each is scored once, ahead of the search. */
function sideScores(line: Line, support: Support, lines: readonly Line[], size: Size): Candidate["scores"] {
  const ends = lines.map((next) => (formCorner(line, next, size) ? crossing(line, next) : undefined));
  return lines.map((before) => {
    if (!formCorner(before, line, size)) return undefined;
    const from = crossing(line, before);
    return new Float32Array(
      ends.map((to) => (to === undefined ? -Infinity : scoreOf({ line, support, from, to }))),
    );
  });
}

/** Whether a clockwise outline can turn from one line into the next. */
function formCorner(line: Line, next: Line, size: Size): boolean {
  return (
    Math.sin(next.direction - line.direction) > 0 &&
    angleBetween(line.direction, next.direction) >= MIN_ANGLE &&
    inPicture(size, pointAt(line, crossing(line, next)), MAX_OUTSIDE)
  );
}

/** Returns the score of the side that lies on `candidate`, between two other lines. */
function scoreBetween(before: Candidate, candidate: Candidate, after: Candidate): number {
  return candidate.scores[before.index]?.[after.index] ?? -Infinity;
}

function sideOf(before: Candidate, { line, support }: Candidate, after: Candidate): Side {
  return { line, support, from: crossing(line, before.line), to: crossing(line, after.line) };
}
