/** Runs the product's picture code on one labelled picture, and scores the result. */
import type { Pick } from "../../src/rules/dice/seeded.ts";
import { distance, type Point } from "../../src/rules/geometry/point.ts";
import { findCorners } from "../../src/view/scan/corners/find.ts";
import { SEARCHED_SIDE, type Size, TRACED_SIDE } from "../../src/view/scan/raster.ts";
import type { Stroke } from "../../src/view/scan/trace/hints.ts";
import { tracePiece } from "../../src/view/scan/trace/trace.ts";
import { decode, type Labels } from "./folder.ts";
import { correction, looseBox, overlapOf } from "./pieces.ts";

/** How far a corner may be from its label, as a share of the picture's diagonal. */
const NEAR = 0.02;
const MIN_OVERLAP = 0.8;
const MAX_SECONDS = 1;
const STROKES = 2;

export interface Score {
  readonly measure: "flat" | "corners" | "pieces" | "piecesWithStrokes";
  readonly right: boolean;
  readonly detail: string;
}

const scaled = (points: readonly Point[], scale: number): Point[] =>
  points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));

/** How far the worst corner is from its label, as a share of the diagonal. Both are first brought onto the picture. */
export function cornerError(
  found: readonly Point[],
  labelled: readonly Point[],
  { width, height }: Size,
): number {
  const clamped = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(width, x)),
    y: Math.max(0, Math.min(height, y)),
  });
  const gaps = labelled.map((label, index) => distance(clamped(label), clamped(found[index] as Point)));
  return Math.max(...gaps) / Math.hypot(width, height);
}

export async function scoreCorners(path: string, { corners }: Labels): Promise<Score> {
  const { pixels, scale } = await decode(path, SEARCHED_SIDE);
  const found = findCorners(pixels);
  if (!corners) return { measure: "flat", right: !found, detail: found ? "cropped" : "left whole" };
  if (!found) return { measure: "corners", right: false, detail: "left whole" };
  const error = cornerError(found, scaled(corners, scale), pixels);
  return { measure: "corners", right: error <= NEAR, detail: `${(100 * error).toFixed(1)}% off` };
}

export async function scorePieces(path: string, { pieces }: Labels, pick: Pick): Promise<Score[]> {
  const { pixels, scale } = await decode(path, TRACED_SIDE);
  return pieces.flatMap(({ name, outline }): Score[] => {
    const piece = scaled(outline, scale);
    const box = looseBox(piece, pick);
    const began = performance.now();
    let traced = tracePiece(pixels, box);
    const seconds = (performance.now() - began) / 1000;
    const fromBox = overlapOf([piece], traced);

    const strokes: Stroke[] = [];
    for (let tried = 0; tried < STROKES && overlapOf([piece], traced) < MIN_OVERLAP; tried++) {
      strokes.push(...correction(piece, traced));
      traced = tracePiece(pixels, box, strokes);
    }
    const corrected = overlapOf([piece], traced);
    return [
      {
        measure: "pieces",
        right: fromBox >= MIN_OVERLAP && seconds < MAX_SECONDS,
        detail: `${name}: ${fromBox.toFixed(2)} in ${seconds.toFixed(2)} s`,
      },
      {
        measure: "piecesWithStrokes",
        right: corrected >= MIN_OVERLAP,
        detail: `${name}: ${corrected.toFixed(2)}; strokes: ${strokes.length}`,
      },
    ];
  });
}
