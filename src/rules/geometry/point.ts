import { z } from "zod";

/** A length on the table. A plain number fits, but a length in pixels does not. */
export type Cm = number & { readonly unit?: "cm" };

/** A place on the table, from its top left corner; y grows downward. */
export interface Point {
  readonly x: Cm;
  readonly y: Cm;
}

/** The tolerance for floating-point error. Limits include their bound, so comparisons need it. */
export const EPSILON: Cm = 1e-6;

/** Marks a number as centimetres, so that a form which is drawn from a schema takes it in any unit. */
export const cmSchema = z.number().describe("In centimetres");

const coordinate = z.number().min(-1e5).max(1e5);
export const pointSchema: z.ZodType<Point> = z.object({ x: coordinate, y: coordinate });

export function within(length: Cm, limit: Cm): boolean {
  return length <= limit + EPSILON;
}

export function distance(a: Point, b: Point): Cm {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point at a share of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The point `length` from `from` in the direction of `goal`; a negative length goes the other way. */
export function toward(from: Point, goal: Point, length: Cm): Point {
  const whole = distance(from, goal);
  return whole === 0 ? from : between(from, goal, length / whole);
}

/** The direction from `a` to `b` in radians: 0 is east, and it grows clockwise on screen. */
export function bearing(a: Point, b: Point): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}

export function step(from: Point, direction: number, length: Cm): Point {
  return { x: from.x + Math.cos(direction) * length, y: from.y + Math.sin(direction) * length };
}

/** Positive when `point` is on the right hand of someone walking from `from` to `to`. */
export function sideOfLine(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

export function centroid(points: readonly Point[]): Point {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return { x: sum.x / points.length, y: sum.y / points.length };
}

/** To a hundredth, which is short to store. */
export function roundedPoint({ x, y }: Point): Point {
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** The direction from `a` to `b` as figures and ramps have it: in whole degrees, clockwise from south. */
export function facingOf(a: Point, b: Point): number {
  return (Math.round((bearing(a, b) * 180) / Math.PI) + 270) % 360;
}
