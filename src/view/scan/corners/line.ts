import type { Point } from "../../../rules/geometry/point.ts";
import type { EdgePixel } from "./edges.ts";

/** A straight line without ends. A position on it is a distance from its origin, in its direction. */
export interface Line {
  readonly origin: Point;
  /** In radians, as `bearing` gives it. */
  readonly direction: number;
  /** The direction as a vector of length 1. */
  readonly unit: Point;
}

export const DEGREE = Math.PI / 180;

/** How far an edge pixel may be from its line. Real edges are slightly curved, and lenses distort them. */
const MAX_OFFSET = 2;
/** How far an edge pixel's direction may differ from that of a line that it belongs to. */
const MAX_TURN = 15 * DEGREE;

export function lineThrough(origin: Point, direction: number): Line {
  return { origin, direction, unit: { x: Math.cos(direction), y: Math.sin(direction) } };
}

export function positionOn({ origin, unit }: Line, { x, y }: Point): number {
  return (x - origin.x) * unit.x + (y - origin.y) * unit.y;
}

/** The distance of a point from a line: positive on its right, negative on its left. */
export function offsetFrom({ origin, unit }: Line, { x, y }: Point): number {
  return (y - origin.y) * unit.x - (x - origin.x) * unit.y;
}

export function pointAt({ origin, unit }: Line, position: number, offset = 0): Point {
  return {
    x: origin.x + unit.x * position - unit.y * offset,
    y: origin.y + unit.y * position + unit.x * offset,
  };
}

/** The position on `line` at which `other` crosses it. It is not finite if they are parallel. */
export function crossing(line: Line, other: Line): number {
  return offsetFrom(other, line.origin) / (line.unit.x * other.unit.y - line.unit.y * other.unit.x);
}

/** How far apart two directions are, where those that differ by a whole `period` count as the same. */
export function angleBetween(a: number, b: number, period = Math.PI): number {
  return Math.abs(a - b - Math.round((a - b) / period) * period);
}

/** The edge pixels that lie on a line and run along it. */
export function pixelsOn(line: Line, pixels: readonly EdgePixel[]): EdgePixel[] {
  return pixels.filter(
    (pixel) =>
      Math.abs(offsetFrom(line, pixel)) <= MAX_OFFSET &&
      angleBetween(pixel.direction, line.direction) <= MAX_TURN,
  );
}
