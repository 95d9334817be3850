/** Finds the area that a figure can reach with no dice roll or contact, by having the ruleset check sample paths. */

import { EndType, FillRule, inflatePaths, JoinType, union } from "clipper2-ts";
import { type Path, endOf, lengthOf } from "../../rules/geometry/path.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { barriersCrossed } from "../../rules/geometry/ground.ts";
import { type Cm, distance, type Point, step, EPSILON } from "../../rules/geometry/point.ts";
import { contains, type Outline, signedArea } from "../../rules/geometry/polygon.ts";
import type { Reach, Ruleset } from "../../rules/ruleset/ruleset.ts";

/** The area that can be reached in one straight line from the end of `approach`. */
export interface Fan {
  readonly approach: Path;
  readonly outline: Outline;
}

interface Ray {
  readonly angle: number;
  readonly length: Cm;
}

const RAYS = { first: 64, later: 12 };
const MAX_FANS = 14;
const BISECTION_STEPS = 5;
/** Neighbouring rays whose lengths differ by more than this have an obstacle's corner between them. */
const CORNER_GAP: Cm = 1.5;

export function fansOf(ruleset: Ruleset, battle: Battle, figure: Figure, { gait, left }: Reach): Fan[] {
  const isFree = (path: Path): boolean => {
    const { objections, contacts, path: planned } = ruleset.movement.plan(battle, figure, path, gait);
    return (
      objections.length === 0 &&
      contacts.length === 0 &&
      distance(endOf(planned), endOf(path)) < EPSILON &&
      barriersCrossed(battle.table, planned).length === 0
    );
  };
  const castRay = (approach: Path, angle: number): Ray => {
    let [length, beyond] = [0, left - lengthOf(approach) - EPSILON];
    const reaches = (far: Cm): boolean => isFree([...approach, step(endOf(approach), angle, far)]);
    if (reaches(beyond)) return { angle, length: beyond };
    for (let halving = 0; halving < BISECTION_STEPS; halving++) {
      const middle = (length + beyond) / 2;
      if (reaches(middle)) length = middle;
      else beyond = middle;
    }
    return { angle, length };
  };

  const fans: Fan[] = [];
  const waiting: { approach: Path; from: number; turn: number }[] = [
    { approach: [figure.at], from: 0, turn: 2 * Math.PI },
  ];
  for (let next = waiting.shift(); next && fans.length < MAX_FANS; next = waiting.shift()) {
    const { approach, from, turn } = next;
    const count = approach.length === 1 ? RAYS.first : RAYS.later;
    const rays = Array.from({ length: count + 1 }, (_, index) =>
      castRay(approach, from + (turn * index) / count),
    );
    const at = ({ angle }: Ray, length: Cm): Point => step(endOf(approach), angle, length);
    const outline = approach.length === 1 ? [] : [endOf(approach)];
    for (const [index, ray] of rays.entries()) {
      const before = rays[index - 1] ?? ray;
      const [short, long] = before.length < ray.length ? [before, ray] : [ray, before];
      if (long.length - short.length > CORNER_GAP) {
        // Only the long ray is known to be clear, so the outline follows it and does not cut across the gap.
        outline.push(at(long, short.length));
        const pivot = at(long, Math.min(long.length, short.length + figure.base * 0.75));
        if (left - lengthOf([...approach, pivot]) > CORNER_GAP)
          waiting.push({
            approach: [...approach, pivot],
            from: long.angle,
            turn: Math.sign(short.angle - long.angle) * Math.PI * 0.6,
          });
      }
      outline.push(at(ray, ray.length));
    }
    fans.push({ approach, outline });
    waiting.sort((a, b) => lengthOf(a.approach) - lengthOf(b.approach));
  }
  return fans;
}

const fanCache = new WeakMap<Battle, Map<string, Fan[]>>();

/** A cached `fansOf`, shared by the overlay and every frame of a drag. */
export function reachOf(ruleset: Ruleset, battle: Battle, figure: Figure, reach: Reach): Fan[] {
  const regions = fanCache.get(battle) ?? new Map<string, Fan[]>();
  const key = `${figure.id} ${reach.gait}`;
  const fans = regions.get(key) ?? fansOf(ruleset, battle, figure, reach);
  fanCache.set(battle, regions.set(key, fans));
  return fans;
}

/** Returns the paths to a point, shortest first, or none if it is out of reach. */
export function pathsTo(fans: readonly Fan[], point: Point): Path[] {
  return fans
    .filter(({ outline }) => contains(outline, point))
    .map(({ approach }) => [...approach, point])
    .sort((a, b) => lengthOf(a) - lengthOf(b));
}

const SCALE = 100;
const SEAM: Cm = 0.25;
const MIN_RING_AREA = 0.5;

/** Returns the union of the fans. */
export function regionOf(fans: readonly Fan[]): { outlines: Outline[]; holes: Outline[] } {
  const paths = fans.map(({ outline }) =>
    (signedArea(outline) < 0 ? outline.toReversed() : outline).map(({ x, y }) => ({
      x: Math.round(x * SCALE),
      y: Math.round(y * SCALE),
    })),
  );
  // Growing and shrinking it closes the seams between fans.
  const grown = inflatePaths(union(paths, FillRule.NonZero), SEAM * SCALE, JoinType.Miter, EndType.Polygon);
  const rings = inflatePaths(grown, -SEAM * SCALE, JoinType.Miter, EndType.Polygon)
    .map((ring) => ring.map(({ x, y }) => ({ x: x / SCALE, y: y / SCALE })))
    .filter((ring) => Math.abs(signedArea(ring)) > MIN_RING_AREA)
    .sort((a, b) => Math.abs(signedArea(b)) - Math.abs(signedArea(a)));
  const isOuter = (ring: Outline): boolean => signedArea(ring) * signedArea(rings[0] ?? ring) > 0;
  return { outlines: rings.filter(isOuter), holes: rings.filter((ring) => !isOuter(ring)) };
}
