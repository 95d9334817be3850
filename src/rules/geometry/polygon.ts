import { type Box, boxAround, finder } from "./nearby.ts";
import { type Leg, legsOf, startOf } from "./path.ts";
import { between, type Cm, distance, EPSILON, type Point } from "./point.ts";
import { crossingShare, distanceToSegment } from "./segment.ts";

export type Outline = readonly Point[];

const sideCache = new WeakMap<Outline, readonly Leg[]>();

export function sidesOf(outline: Outline): readonly Leg[] {
  let sides = sideCache.get(outline);
  if (!sides) sideCache.set(outline, (sides = legsOf([...outline, startOf(outline)])));
  return sides;
}

/** With more corners than this, an outline's sides are searched through a grid. */
const FEW_CORNERS = 32;
const findSides = finder<Leg>((side) => boxAround(side, EPSILON));

/** The sides that may reach into a box. */
export function sidesNear(outline: Outline, box: Box): readonly Leg[] {
  return outline.length > FEW_CORNERS ? findSides(sidesOf(outline), box) : sidesOf(outline);
}

export function contains(outline: Outline, { x, y }: Point): boolean {
  let inside = false;
  for (const [a, b] of sidesOf(outline)) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

/** Zero for a point inside. */
export function distanceToOutline(outline: Outline, point: Point): Cm {
  if (contains(outline, point)) return 0;
  return sidesOf(outline).reduce(
    (least, [a, b]) => Math.min(least, distanceToSegment(point, a, b)),
    Infinity,
  );
}

/** A part of a segment, in centimetres from its start. */
export interface Stretch {
  readonly enters: Cm;
  readonly leaves: Cm;
}

/** The parts of a segment that lie inside an outline, in order. Only touching it gives none. */
export function stretchesInside(outline: Outline, from: Point, to: Point): Stretch[] {
  const cuts: number[] = [];
  for (const [a, b] of outline.length > FEW_CORNERS
    ? sidesNear(outline, boxAround([from, to]))
    : sidesOf(outline)) {
    const share = crossingShare(from, to, a, b);
    if (share !== undefined) cuts.push(share);
  }
  if (cuts.length > 1) cuts.sort((a, b) => a - b);
  cuts.push(1);

  const length = distance(from, to);
  const stretches: Stretch[] = [];
  let last = 0;
  for (const cut of cuts) {
    if ((cut - last) * length > EPSILON && contains(outline, between(from, to, (last + cut) / 2))) {
      // The cut that leads to a hole has the inside on both sides, so the stretches around it are joined.
      const joined =
        last * length - (stretches.at(-1)?.leaves ?? -Infinity) <= EPSILON ? stretches.pop() : undefined;
      stretches.push({ enters: joined?.enters ?? last * length, leaves: cut * length });
    }
    last = cut;
  }
  return stretches;
}

/** Positive if the outline runs clockwise on screen. */
export function signedArea(outline: Outline): number {
  return sidesOf(outline).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) / 2;
}

export function isClockwise(outline: Outline): boolean {
  return signedArea(outline) > 0;
}

export function areaOf(outline: Outline): number {
  return Math.abs(signedArea(outline));
}
