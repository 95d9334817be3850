/** Which part of a picture is the table. */
import { deepEqual } from "fast-equals";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { distance, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { sidesOf } from "../../rules/geometry/polygon.ts";
import type { Size } from "./raster.ts";

/** Its corners from the top left, clockwise, as shares of the picture's width and height. They may lie outside it. */
export type Frame = readonly Point[];

export const WHOLE: Frame = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Lengths that differ by less than this share are equal, as near as a hand can set a corner. */
const ALIKE = 0.015;

export function isWhole(frame: Frame): boolean {
  return deepEqual(frame, WHOLE);
}

/** The upright rectangle that has this corner of a frame, and the one opposite. */
export function squaredAt(frame: Frame, corner: number): Frame {
  const { left, top, right, bottom } = boxAround(frame.filter((_, index) => index % 2 === corner % 2));
  return WHOLE.map(({ x, y }) => ({ x: x ? right : left, y: y ? bottom : top }));
}

/** Corners that have been dragged across each other outline no table. */
export function isConvex(frame: Frame): boolean {
  return sidesOf(frame).every(
    ([from, to], index) => sideOfLine(from, to, frame[(index + 2) % frame.length] ?? from) > 0,
  );
}

export function inPixels(frame: Frame, { width, height }: Size): Point[] {
  return frame.map(({ x, y }) => ({ x: x * width, y: y * height }));
}

/**
 * Its width over its depth, as it looks in the picture. That is the table's own only if the frame is a rectangle,
 * since a slant shortens the depth by an amount that a photo does not show.
 */
export function shapeOf(frame: Frame, picture: Size): { readonly shape: number; readonly isTrue: boolean } {
  const corners = inPixels(frame, picture);
  const lengthFrom = (from: number, steps: number): number =>
    distance(corners[from] ?? { x: 0, y: 0 }, corners[(from + steps) % 4] ?? { x: 0, y: 0 });
  const across = [lengthFrom(0, 1), lengthFrom(2, 1)] as const;
  const down = [lengthFrom(1, 1), lengthFrom(3, 1)] as const;
  const diagonals = [lengthFrom(0, 2), lengthFrom(1, 2)] as const;
  return {
    shape: (across[0] + across[1]) / (down[0] + down[1]),
    isTrue: [across, down, diagonals].every(([a, b]) => Math.abs(a - b) <= ALIKE * Math.max(a, b)),
  };
}
