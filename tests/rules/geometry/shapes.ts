import fc from "fast-check";
import { point } from "../game.ts";

export const RUNS = { seed: 1879, numRuns: 300 };

export const base = (id, x, y, diameter = 2) => ({ id, at: { x, y }, base: diameter });

export const path = (...points) => points.map(point);

/** Tenths of a centimetre are not exact in binary, so they bring rounding with them. */
const tenths = fc.noBias(fc.integer({ min: 200, max: 600 })).map((count) => count / 10);
export const anyPoint = fc.record({ x: tenths, y: tenths }, { noNullPrototype: true });
export const anyPath = fc.array(anyPoint, { minLength: 2, maxLength: 4 });
export const anyAngle = fc.noBias(fc.integer({ min: 0, max: 359 })).map((turn) => (turn * Math.PI) / 180);

export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns a drawing about its origin and moves the origin to `centre`. */
export function turned(centre, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y) => [centre.x + x * cos - y * sin, centre.y + x * sin + y * cos];
}

/** The middles of short, equal steps along each leg, with the length that each stands for. */
export function samplesOf(points, steps = 1000) {
  return points.slice(1).flatMap((to, index) => {
    const from = points[index];
    return Array.from({ length: steps }, (_, step) => {
      const share = (step + 0.5) / steps;
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      return { x, y, length: apart(from, to) / steps };
    });
  });
}

export function closestSampled(points, centre) {
  return Math.min(...samplesOf(points).map((each) => apart(each, centre)));
}
