/**
 * GrabCut follows edges well, but one run of it often loses a rim or runs on into a shadow. So two runs are weighed
 * together with each pixel's colour and its place in the box. docs/pictures.md says how the weights were chosen.
 */
import { blur2 } from "d3-array";
import { cv, type Mat, type Own } from "../opencv.ts";
import { colourEvidence } from "./colours.ts";
import { at, type Crop, type Plane } from "./crop.ts";
import { grabCut, type Start } from "./grab-cut.ts";
import type { Hints } from "./hints.ts";

const WEIGHTS = { place: 2, colourByPlace: 4.5, colourByCut: 3, tightCut: 3.5, looseCut: 1.2, pull: 10 };
/** Subtracted from every score, since a doubtful pixel is more often ground. */
const GROUND_BIAS = 0.6;
/** The score of a pixel that is known for certain. It is well above any computed score. */
const CERTAIN = 20;

const TIGHT: Start = { sure: 0.2, likely: 0.5 };
const LOOSE: Start = { sure: 0.35, likely: 0.8 };
/** The radius at which a loosely boxed piece usually ends, and how sharply it becomes unlikely there. */
const [USUAL_EDGE, SHARPNESS] = [0.72, 12];
/** In pixels of the crop. */
const BLUR = 1.5;

/** Returns a score for each pixel, which is positive where the piece is. */
export function evidenceOfPiece(own: Own, crop: Crop, channels: readonly Plane[], hints: Hints): Plane {
  const tight = grabCut(own, crop, withoutSpecks(own, crop), hints, TIGHT);
  const loose = grabCut(own, crop, asColours(own, crop, channels), hints, LOOSE);

  const chances = hints.radius.map((radius) => 1 / (1 + Math.exp(SHARPNESS * (radius - USUAL_EDGE))));
  const byPlace = colourEvidence(channels, chances);
  const byCut = colourEvidence(
    channels,
    chances.map((chance, pixel) => chance * at(loose, pixel)),
  );

  const evidence = crop.plane(
    (pixel) =>
      WEIGHTS.place * (USUAL_EDGE - at(hints.radius, pixel)) +
      WEIGHTS.colourByPlace * at(byPlace, pixel) +
      WEIGHTS.colourByCut * at(byCut, pixel) +
      WEIGHTS.tightCut * (at(tight, pixel) - 0.5) +
      WEIGHTS.looseCut * (at(loose, pixel) - 0.5) +
      WEIGHTS.pull * at(hints.pull, pixel) * Math.abs(at(hints.pull, pixel)) -
      GROUND_BIAS,
  );
  blur2({ data: evidence, width: crop.width, height: crop.height }, BLUR);
  return evidence.map((value, pixel) => CERTAIN * at(hints.certain, pixel) || value);
}

function withoutSpecks(own: Own, { colours }: Crop): Mat {
  const smooth = own(new cv.Mat());
  cv.medianBlur(colours, smooth, 3);
  return smooth;
}

/** Channels in standard deviations, as the bytes that GrabCut takes. */
function asColours(own: Own, { width, height }: Crop, channels: readonly Plane[]): Mat {
  const bytes = Uint8ClampedArray.from(
    { length: 3 * width * height },
    (_, byte) => 128 + 30 * at(channels[byte % 3] ?? [], Math.floor(byte / 3)),
  );
  return own(cv.matFromArray(height, width, cv.CV_8UC3, bytes));
}
