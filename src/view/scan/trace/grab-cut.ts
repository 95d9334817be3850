import { cv, type Mat, type Own } from "../opencv.ts";
import { at, type Crop, type Plane } from "./crop.ts";
import type { Hints } from "./hints.ts";

const ROUNDS = 2;

/** Radii in the box. Pixels within `sure` are fixed as the piece, and those within `likely` start as the piece. */
export interface Start {
  readonly sure: number;
  readonly likely: number;
}

/** 1 where GrabCut finds the piece or something that the piece surrounds, and 0 elsewhere. */
export function grabCut(own: Own, crop: Crop, colours: Mat, hints: Hints, start: Start): Plane {
  const labels = crop.plane((pixel) => {
    const [certain, radius] = [at(hints.certain, pixel), at(hints.radius, pixel)];
    if (certain !== 0) return certain > 0 ? cv.GC_FGD : cv.GC_BGD;
    return radius < start.sure ? cv.GC_FGD : radius < start.likely ? cv.GC_PR_FGD : cv.GC_PR_BGD;
  });
  const isPiece = (label: number): number => Number(label === cv.GC_FGD || label === cv.GC_PR_FGD);
  // GrabCut needs samples of both the piece and the ground.
  if (new Set(labels.map(isPiece)).size < 2) return labels.map(isPiece);

  const mask = own(cv.matFromArray(crop.height, crop.width, cv.CV_8UC1, labels));
  // GrabCut starts from random colour clusters, so a fixed seed makes it repeatable.
  cv.setRNGSeed(1);
  const [ground, piece] = [own(new cv.Mat()), own(new cv.Mat())];
  cv.grabCut(colours, mask, new cv.Rect(), ground, piece, ROUNDS, cv.GC_INIT_WITH_MASK);
  mask.data.set(mask.data.map(isPiece));

  const outlines = own(new cv.MatVector());
  cv.findContours(mask, outlines, own(new cv.Mat()), cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE);
  cv.drawContours(mask, outlines, -1, new cv.Scalar(1), cv.FILLED);
  return Float32Array.from(mask.data);
}
