/** On a table that is ruled in squares, a square is known by its centre. */
import { type Cm, distance, EPSILON, type Point } from "./point.ts";
import type { Table } from "./terrain.ts";

/** The centre of the square that holds a point, or of the nearest square. On a table without squares, the point itself. */
export function squareAt({ squares: side, width, height }: Table, point: Point): Point {
  if (side === undefined) return point;
  const centre = (along: Cm, length: Cm): Cm =>
    (Math.max(0, Math.min(Math.floor(along / side), Math.ceil(length / side) - 1)) + 0.5) * side;
  return { x: centre(point.x, width), y: centre(point.y, height) };
}

/** Row by row, from the top left. */
export function squaresOf({ squares: side, width, height }: Table): Point[] {
  if (side === undefined) return [];
  const centres = (length: Cm): Cm[] =>
    Array.from({ length: Math.ceil(length / side) }, (_, index) => (index + 0.5) * side);
  return centres(height).flatMap((y) => centres(width).map((x) => ({ x, y })));
}

export function isSameSquare(a: Point, b: Point): boolean {
  return distance(a, b) <= EPSILON;
}

export function squareOutline({ x, y }: Point, side: Cm): Point[] {
  const half = side / 2;
  return [
    { x: x - half, y: y - half },
    { x: x + half, y: y - half },
    { x: x + half, y: y + half },
    { x: x - half, y: y + half },
  ];
}
