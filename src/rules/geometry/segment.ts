import { between, type Cm, distance, type Point, sideOfLine, within } from "./point.ts";

/** How far along the segment, from 0 to 1, it comes nearest to `point`. */
export function nearestShare(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0) return 0;
  return Math.max(0, Math.min(1, ((point.x - from.x) * dx + (point.y - from.y) * dy) / squared));
}

export function nearestPoint(point: Point, from: Point, to: Point): Point {
  return between(from, to, nearestShare(point, from, to));
}

export function distanceToSegment(point: Point, from: Point, to: Point): Cm {
  return distance(point, nearestPoint(point, from, to));
}

/** Without this tolerance, rounding lets a line slip between two walls that share an end. */
const TOLERANCE = 1e-9;

/** How far along `a`-`b`, from 0 to 1, it meets `c`-`d`. Parallel segments do not meet. */
export function crossingShare(a: Point, b: Point, c: Point, d: Point): number | undefined {
  const turn = (b.x - a.x) * (d.y - c.y);
  const slant = turn - (b.y - a.y) * (d.x - c.x);
  if (Math.abs(slant) <= TOLERANCE * Math.abs(turn)) return undefined;
  const first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / slant;
  const second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / slant;
  const meet = Math.min(first, second) >= -TOLERANCE && Math.max(first, second) <= 1 + TOLERANCE;
  return meet ? Math.max(0, Math.min(1, first)) : undefined;
}

export function distanceBetweenSegments(a: Point, b: Point, c: Point, d: Point): Cm {
  if (crossingShare(a, b, c, d) !== undefined) return 0;
  return Math.min(
    distanceToSegment(a, c, d),
    distanceToSegment(b, c, d),
    distanceToSegment(c, a, b),
    distanceToSegment(d, a, b),
  );
}

/** How far from `from` the segment first comes within `radius` of `centre`, if its line does. */
export function entryIntoCircle(from: Point, to: Point, centre: Point, radius: Cm): Cm | undefined {
  if (distance(from, centre) <= radius) return 0;
  const along =
    ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / distance(from, to);
  const aside = sideOfLine(from, to, centre) / distance(from, to);
  if (!(along > 0 && within(Math.abs(aside), radius))) return undefined;
  return along - Math.sqrt(Math.max(0, radius * radius - aside * aside));
}
