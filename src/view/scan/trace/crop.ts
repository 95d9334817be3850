import type { Box } from "../../../rules/geometry/nearby.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import { cv, type Mat, matOf, type Rect, type Own } from "../opencv.ts";
import type { Raster } from "../raster.ts";

/** The number of pixels in a crop, whatever its shape. It determines how long a trace takes. */
const PIXELS = 140 * 140;
/** GrabCut needs some room in both directions. */
const MIN_SIDE = 24;
/** The margin on each side of the box, as a fraction of its size. It provides a sample of the ground's colours. */
const MARGIN = 0.1;

/** One number for each pixel of a crop, row by row. */
export type Plane = Float32Array;

/** A box of a picture with its surroundings, at the size at which it is traced. */
export class Crop {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue. */
  readonly colours: Mat;
  readonly #source: Rect;

  /** The box must overlap the picture. */
  constructor(own: Own, picture: Raster, { left, top, right, bottom }: Box) {
    const [across, down] = [MARGIN * (right - left), MARGIN * (bottom - top)];
    const [x, y] = [Math.max(0, Math.floor(left - across)), Math.max(0, Math.floor(top - down))];
    const width = Math.min(picture.width, Math.ceil(right + across)) - x;
    const height = Math.min(picture.height, Math.ceil(bottom + down)) - y;
    this.#source = new cv.Rect(x, y, width, height);
    const sides = Math.sqrt((PIXELS * width) / height);
    this.width = Math.round(Math.max(MIN_SIDE, Math.min(PIXELS / MIN_SIDE, sides)));
    this.height = Math.round(PIXELS / this.width);

    this.colours = own(new cv.Mat());
    const part = own(own(matOf(picture)).roi(this.#source));
    const method = this.width < width ? cv.INTER_AREA : cv.INTER_LINEAR;
    cv.resize(part, this.colours, new cv.Size(this.width, this.height), 0, 0, method);
    cv.cvtColor(this.colours, this.colours, cv.COLOR_RGBA2RGB);
  }

  fromPicture({ x, y }: Point): Point {
    const source = this.#source;
    return {
      x: ((x - source.x) * this.width) / source.width,
      y: ((y - source.y) * this.height) / source.height,
    };
  }

  toPicture({ x, y }: Point): Point {
    const source = this.#source;
    return {
      x: source.x + (x * source.width) / this.width,
      y: source.y + (y * source.height) / this.height,
    };
  }

  /** `valueAt` is given each pixel's index and its centre. */
  plane(valueAt: (pixel: number, centre: Point) => number): Plane {
    const { width, height } = this;
    return Float32Array.from({ length: width * height }, (_, pixel) =>
      valueAt(pixel, { x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 }),
    );
  }
}

export function at(plane: ArrayLike<number>, pixel: number): number {
  return plane[pixel] ?? 0;
}
