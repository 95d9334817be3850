/** Where bases stand in a formation that is drawn with one stroke on open ground. */
import type { Base } from "../base.ts";
import { formation } from "../formation.ts";
import {
  bearing,
  between,
  type Cm,
  distance,
  facingOf,
  type Point,
  roundedPoint,
  sideOfLine,
  step,
} from "../point.ts";

export interface Stroke {
  readonly from: Point;
  readonly to: Point;
}

export interface Place {
  readonly at: Point;
  /** The size of base that it is for. */
  readonly base: Cm;
  /** Degrees clockwise from south. */
  readonly facing: number;
}

/** The gap between neighbours in close order. */
const ELBOW_ROOM: Cm = 0.5;
/** Bases this far apart still touch, and do not overlap, once their places are rounded. */
export const TOUCHING: Cm = 0.03;
/** How far the rear rank stands behind the front, in bases. Any deeper, it would have little field of fire. */
const RANK_DEPTH = 0.6;
/** A column of more than this many marches in fours instead of twos. */
const MOST_IN_TWOS = 24;

export function placeAt(at: Point, base: Cm, direction: number): Place {
  return { at: roundedPoint(at), base, facing: facingOf(at, step(at, direction, 1)) };
}

/** One rank from end to end of the stroke, facing the side on which `front` lies. A short stroke gives close order. */
export function linePlaces(stroke: Stroke, figures: readonly Base[], front: Point): Place[] {
  const bases = basesAlong(stroke, figures);
  const ahead = directionAcross(stroke, front);
  return spread(stroke, bases, (touch) => touch + ELBOW_ROOM).map(({ at, base }) => placeAt(at, base, ahead));
}

/** The front rank is on the stroke. Each of the rear rank stands behind a gap, and in close order touches both its sides. */
export function twoRankPlaces(stroke: Stroke, figures: readonly Base[], front: Point): Place[] {
  const bases = basesAlong(stroke, figures);
  const ahead = directionAcross(stroke, front);
  const depth = RANK_DEPTH * Math.min(...bases);
  return spread(stroke, bases, (touch) => Math.sqrt((touch + TOUCHING) ** 2 - depth ** 2)).map(
    ({ at, base }, index) => placeAt(step(at, ahead, -depth * (index % 2)), base, ahead),
  );
}

/** Its head is at the end of the stroke. It is in single file if the stroke is long enough for that. */
export function columnPlaces(stroke: Stroke, figures: readonly Base[]): Place[] {
  const bases = basesAlong(stroke, figures).reverse();
  const ahead = bearing(stroke.from, stroke.to);
  const pitch = (touch: Cm): Cm => touch + ELBOW_ROOM;
  if (sum(stepsBetween(bases, pitch)) <= distance(stroke.from, stroke.to))
    return spread({ from: stroke.to, to: stroke.from }, bases, pitch).map(({ at, base }) =>
      placeAt(at, base, ahead),
    );
  const ranks = {
    at: stroke.to,
    facing: (ahead * 180) / Math.PI - 90,
    abreast: bases.length > MOST_IN_TWOS ? 4 : 2,
  };
  return formation(ranks, bases).map((at, index) => placeAt(at, bases[index] ?? 0, ahead));
}

/** The stroke goes from the centre to the rim, and all face outward. A ring that is too small for them grows. */
export function ringPlaces({ from: centre, to }: Stroke, figures: readonly Base[]): Place[] {
  const bases = figures
    .toSorted((a, b) => bearing(centre, a.at) - bearing(centre, b.at))
    .map(({ base }) => base);
  const arcOf = (base: Cm, radius: Cm): number =>
    2 * Math.asin(Math.min(1, (base + ELBOW_ROOM) / 2 / radius));
  const spareAt = (radius: Cm): number => 2 * Math.PI - sum(bases.map((base) => arcOf(base, radius)));
  let radius = Math.max(distance(centre, to), (Math.max(...bases) + ELBOW_ROOM) / 2);
  while (spareAt(radius) < 0) radius *= 1.02;
  const spare = spareAt(radius) / bases.length;
  let angle = -Math.PI;
  return bases.map((base) => {
    const arc = arcOf(base, radius) + spare;
    angle += arc;
    return placeAt(step(centre, angle - arc / 2, radius), base, angle - arc / 2);
  });
}

/** At a right angle to the stroke, toward the side on which a point lies. */
export function directionAcross({ from, to }: Stroke, side: Point): number {
  return bearing(from, to) + (sideOfLine(from, to, side) > 0 ? Math.PI : -Math.PI) / 2;
}

/** In the order in which the figures stand, so that a large base gets a place near it. */
function basesAlong({ from, to }: Stroke, figures: readonly Base[]): Cm[] {
  const along = ({ at }: Base): number => at.x * (to.x - from.x) + at.y * (to.y - from.y);
  return figures.toSorted((a, b) => along(a) - along(b)).map(({ base }) => base);
}

/** `pitch` gives the least step from one base to the next, from the distance at which the two touch. */
function spread(
  { from, to }: Stroke,
  bases: readonly Cm[],
  pitch: (touch: Cm) => Cm,
): { at: Point; base: Cm }[] {
  const steps = stepsBetween(bases, pitch);
  const spare = Math.max(0, distance(from, to) - sum(steps)) / Math.max(1, steps.length);
  let along = -(sum(steps) + spare * steps.length) / 2;
  return bases.map((base, index) => {
    const at = step(between(from, to, 0.5), bearing(from, to), along);
    along += (steps[index] ?? 0) + spare;
    return { at, base };
  });
}

function stepsBetween(bases: readonly Cm[], pitch: (touch: Cm) => Cm): Cm[] {
  return bases.slice(1).map((base, index) => pitch((base + (bases[index] ?? base)) / 2));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
