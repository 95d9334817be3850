/** Turns a group about a point, keeping its shape. */
import type { Base } from "../base.ts";
import { bearing, centroid, type Cm, distance, type Point, roundedPoint, step } from "../point.ts";
import type { Place, Stroke } from "./places.ts";

/** Places are rounded, so a wheel stops this far within a figure's reach. */
const MARGIN: Cm = 0.02;

/** The figure furthest from where the stroke begins, which is the other flank. */
export function farFlank({ from }: Stroke, figures: readonly Base[]): Point {
  return figures.map(({ at }) => at).reduce((a, b) => (distance(from, b) > distance(from, a) ? b : a));
}

export function centreOf(figures: readonly Base[]): Point {
  return centroid(figures.map(({ at }) => at));
}

/** The whole degrees, clockwise, that a stroke sweeps about a pivot. It stops where a figure's `reach` runs out. */
export function sweptBy<B extends Base>(
  { from, to }: Stroke,
  pivot: Point,
  figures: readonly B[],
  reach: (figure: B) => Cm,
): number {
  const swept = ((inDegrees(bearing(pivot, to) - bearing(pivot, from)) + 540) % 360) - 180;
  const limits = figures.map((figure) => {
    const share = Math.max(0, reach(figure) - MARGIN) / (2 * distance(pivot, figure.at));
    return share < 1 ? Math.floor(inDegrees(2 * Math.asin(share))) : 180;
  });
  return Math.sign(swept) * Math.min(Math.round(Math.abs(swept)), ...limits);
}

export function wheeled({ at, base, facing }: Place, pivot: Point, degrees: number): Place {
  return {
    at: roundedPoint(step(pivot, bearing(pivot, at) + (degrees * Math.PI) / 180, distance(pivot, at))),
    base,
    facing: (facing + degrees + 360) % 360,
  };
}

function inDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}
