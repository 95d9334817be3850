import type { Point } from "../../../rules/geometry/point.ts";
import type { Size } from "../raster.ts";

/** The first pixel has its centre at (0, 0). */
export function centreOf({ width, height }: Size): Point {
  return { x: (width - 1) / 2, y: (height - 1) / 2 };
}

/** Whether a point is in a picture, or outside it by no more than the share `margin` of its size. */
export function inPicture({ width, height }: Size, { x, y }: Point, margin = 0): boolean {
  return Math.abs(x / (width - 1) - 0.5) <= 0.5 + margin && Math.abs(y / (height - 1) - 0.5) <= 0.5 + margin;
}

/** Returns an integer radius about the centre that contains every pixel. */
export function radiusOf({ width, height }: Size): number {
  return Math.ceil(Math.hypot(width, height) / 2) + 1;
}
