import type { Point } from "../../../rules/geometry/point.ts";
import { cv, type Mat, matOf, type Own, withOpenCv } from "../opencv.ts";
import type { Raster, Size } from "../raster.ts";

/** In CIELAB, where distances match the differences that an eye sees, but with `HUE_WEIGHT` applied. */
export type Colour = readonly [lightness: number, a: number, b: number];

/** A pixel at which the colour changes faster than on either side of it. */
export interface EdgePixel extends Point {
  /** The direction in which the edge runs, from 0 to π. */
  readonly direction: number;
  /** From near 0 for a faint edge to near 1 for a clear one. */
  readonly strength: number;
}

/** A picture's colours and edges, at the scale used for the search. */
export interface EdgeMap extends Size {
  /** A `Colour` for each pixel, row by row. */
  readonly colours: Float32Array;
  readonly pixels: readonly EdgePixel[];
}

/** The form of `Canny` that takes gradients. OpenCV.js has it under a name that its types lack. */
interface GradientCanny {
  Canny1(dx: Mat, dy: Mat, edges: Mat, low: number, high: number, euclidean: boolean): void;
}

/** The standard deviation, in pixels, of the blur that removes noise. */
const BLUR = 1;
/** Shadows change lightness and leave the hue, so a change of hue counts this many times as much. */
const HUE_WEIGHT = 1.5;
/** The weakest gradient that counts as an edge, in CIELAB units per pixel. */
const MIN_GRADIENT = 0.6;
/** The change of colour that gives an edge half the full strength. */
const HALF_STRENGTH = 1;
/** Canny takes integers, so gradients are multiplied by this. */
const GRADIENT_SCALE = 100;

/** Scales a picture to `size`, and finds the edges between its colours. */
export function findEdges(picture: Raster, size: Size): EdgeMap {
  return withOpenCv((own) => {
    const colours = smoothColours(picture, size, own);
    const [alongX, alongY] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.Scharr(colours, alongX, cv.CV_32F, 1, 0, 1 / 32);
    cv.Scharr(colours, alongY, cv.CV_32F, 0, 1, 1 / 32);
    const ridges = ridgesOf(alongX, alongY, own).data;
    const [dx, dy] = [alongX.data32F, alongY.data32F];
    const pixels: EdgePixel[] = [];
    ridges.forEach((ridge, index) => {
      if (ridge) pixels.push(edgeAt(index, size.width, dx, dy));
    });
    return { ...size, colours: colours.data32F.slice(), pixels };
  });
}

/** The colour of the pixel that is nearest to a point, which may be outside the picture. */
export function colourAt({ width, height, colours }: EdgeMap, { x, y }: Point): Colour {
  const column = Math.max(0, Math.min(width - 1, Math.round(x)));
  const row = Math.max(0, Math.min(height - 1, Math.round(y)));
  const index = 3 * (row * width + column);
  return [colours[index] as number, colours[index + 1] as number, colours[index + 2] as number];
}

function smoothColours(picture: Raster, { width, height }: Size, own: Own): Mat {
  const image = own(matOf(picture));
  const method = width < picture.width ? cv.INTER_AREA : cv.INTER_LINEAR;
  cv.resize(image, image, new cv.Size(width, height), 0, 0, method);
  cv.cvtColor(image, image, cv.COLOR_RGBA2RGB);
  image.convertTo(image, cv.CV_32F, 1 / 255);
  cv.cvtColor(image, image, cv.COLOR_RGB2Lab);
  const weights = own(cv.matFromArray(3, 3, cv.CV_32F, [1, 0, 0, 0, HUE_WEIGHT, 0, 0, 0, HUE_WEIGHT]));
  cv.transform(image, image, weights);
  cv.GaussianBlur(image, image, new cv.Size(0, 0), BLUR);
  return image;
}

/** A mask of the pixels where the gradient peaks. */
function ridgesOf(alongX: Mat, alongY: Mat, own: Own): Mat {
  const [dx, dy, ridges] = [own(new cv.Mat()), own(new cv.Mat()), own(new cv.Mat())];
  alongX.convertTo(dx, cv.CV_16S, GRADIENT_SCALE);
  alongY.convertTo(dy, cv.CV_16S, GRADIENT_SCALE);
  (cv as unknown as GradientCanny).Canny1(
    dx,
    dy,
    ridges,
    MIN_GRADIENT * GRADIENT_SCALE,
    MIN_GRADIENT * GRADIENT_SCALE,
    true,
  );
  return ridges;
}

/** Combines the gradients of the three channels by their structure tensor, in which opposite signs do not cancel. */
function edgeAt(index: number, width: number, alongX: Float32Array, alongY: Float32Array): EdgePixel {
  let [xx, xy, yy] = [0, 0, 0];
  for (let channel = 3 * index; channel < 3 * index + 3; channel++) {
    const dx = alongX[channel] as number;
    const dy = alongY[channel] as number;
    xx += dx * dx;
    xy += dx * dy;
    yy += dy * dy;
  }
  const change = Math.sqrt(xx + yy);
  return {
    x: index % width,
    y: Math.floor(index / width),
    direction: (Math.atan2(2 * xy, xx - yy) + Math.PI) / 2,
    strength: change / (change + HALF_STRENGTH),
  };
}
