/** Which part of a picture is the table. */
import { deepEqual } from "fast-equals";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { distance, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { sidesOf } from "../../rules/geometry/polygon.ts";
import type { Size } from "./raster.ts";

/** The table's corners, clockwise from the top left, as fractions of the picture's size. They may lie outside it. */
export type Frame = readonly Point[];

export const WHOLE: Frame = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Lengths within this fraction of each other count as equal, since corners are placed by hand. */
const LENGTH_TOLERANCE = 0.015;

export function isWhole(frame: Frame): boolean {
  return deepEqual(frame, WHOLE);
}

/** Returns the axis-aligned rectangle between this corner of a frame and the opposite one. */
export function squaredAt(frame: Frame, corner: number): Frame {
  const { left, top, right, bottom } = boxAround(frame.filter((_, index) => index % 2 === corner % 2));
  return WHOLE.map(({ x, y }) => ({ x: x ? right : left, y: y ? bottom : top }));
}

/** False if the corners have been dragged across each other. */
export function isConvex(frame: Frame): boolean {
  return sidesOf(frame).every(
    ([from, to], index) => sideOfLine(from, to, frame[(index + 2) % frame.length] ?? from) > 0,
  );
}

export function inPixels(frame: Frame, { width, height }: Size): Point[] {
  return frame.map(({ x, y }) => ({ x: x * width, y: y * height }));
}

/**
 * Returns the frame's width divided by its depth, as it appears in the picture. That is the table's true
 * ratio only if the frame is a rectangle, since perspective shortens the depth by an unknown amount.
 */
export function shapeOf(
  frame: Frame,
  picture: Size,
): { readonly shape: number; readonly isRectangle: boolean } {
  const corners = inPixels(frame, picture);
  const lengthFrom = (from: number, steps: number): number =>
    distance(corners[from] ?? { x: 0, y: 0 }, corners[(from + steps) % 4] ?? { x: 0, y: 0 });
  const across = [lengthFrom(0, 1), lengthFrom(2, 1)] as const;
  const down = [lengthFrom(1, 1), lengthFrom(3, 1)] as const;
  const diagonals = [lengthFrom(0, 2), lengthFrom(1, 2)] as const;
  return {
    shape: (across[0] + across[1]) / (down[0] + down[1]),
    isRectangle: [across, down, diagonals].every(
      ([a, b]) => Math.abs(a - b) <= LENGTH_TOLERANCE * Math.max(a, b),
    ),
  };
}
