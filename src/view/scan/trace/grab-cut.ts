import { cv, type Mat, type Own } from "../opencv.ts";
import { at, type Crop, type Plane } from "./crop.ts";
import type { Hints } from "./hints.ts";

const ROUNDS = 2;

/** Radii in the box: within `sure` is the piece, and within `likely` it is to begin with. */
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
  // GrabCut must be shown some of each.
  if (new Set(labels.map(isPiece)).size < 2) return labels.map(isPiece);

  const mask = own(cv.matFromArray(crop.height, crop.width, cv.CV_8UC1, labels));
  // It begins from random clusters of colour.
  cv.setRNGSeed(1);
  const [ground, piece] = [own(new cv.Mat()), own(new cv.Mat())];
  cv.grabCut(colours, mask, new cv.Rect(), ground, piece, ROUNDS, cv.GC_INIT_WITH_MASK);
  mask.data.set(mask.data.map(isPiece));

  const outlines = own(new cv.MatVector());
  cv.findContours(mask, outlines, own(new cv.Mat()), cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE);
  cv.drawContours(mask, outlines, -1, new cv.Scalar(1), cv.FILLED);
  return Float32Array.from(mask.data);
}
