/** The ground that a figure can reach without a die or a fight, as the ruleset itself judges each path. */

import { EndType, FillRule, inflatePaths, JoinType, union } from "clipper2-ts";
import { type Path, endOf, lengthOf } from "../../rules/geometry/path.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { barriersCrossed } from "../../rules/geometry/ground.ts";
import { type Cm, distance, type Point, step, HAIR } from "../../rules/geometry/point.ts";
import { contains, type Outline, signedArea } from "../../rules/geometry/polygon.ts";
import type { Reach, Ruleset } from "../../rules/ruleset/ruleset.ts";

/** All that can be reached in one straight line from the end of `way`. */
export interface Fan {
  readonly way: Path;
  readonly outline: Outline;
}

interface Ray {
  readonly angle: number;
  readonly length: Cm;
}

const RAYS = { first: 64, later: 12 };
const MOST_FANS = 14;
const HALVINGS = 5;
/** Two rays that differ by more than this have an obstacle's corner between them. */
const SHADOW: Cm = 1.5;

export function fansOf(ruleset: Ruleset, battle: Battle, figure: Figure, { gait, left }: Reach): Fan[] {
  const isFree = (path: Path): boolean => {
    const { objections, contacts, path: read } = ruleset.movement.plan(battle, figure, path, gait);
    return (
      objections.length === 0 &&
      contacts.length === 0 &&
      distance(endOf(read), endOf(path)) < HAIR &&
      barriersCrossed(battle.table, read).length === 0
    );
  };
  const cast = (way: Path, angle: number): Ray => {
    let [length, beyond] = [0, left - lengthOf(way) - HAIR];
    const reaches = (far: Cm): boolean => isFree([...way, step(endOf(way), angle, far)]);
    if (reaches(beyond)) return { angle, length: beyond };
    for (let halving = 0; halving < HALVINGS; halving++) {
      const middle = (length + beyond) / 2;
      if (reaches(middle)) length = middle;
      else beyond = middle;
    }
    return { angle, length };
  };

  const fans: Fan[] = [];
  const waiting: { way: Path; from: number; turn: number }[] = [
    { way: [figure.at], from: 0, turn: 2 * Math.PI },
  ];
  for (let next = waiting.shift(); next && fans.length < MOST_FANS; next = waiting.shift()) {
    const { way, from, turn } = next;
    const count = way.length === 1 ? RAYS.first : RAYS.later;
    const rays = Array.from({ length: count + 1 }, (_, index) => cast(way, from + (turn * index) / count));
    const at = ({ angle }: Ray, length: Cm): Point => step(endOf(way), angle, length);
    const outline = way.length === 1 ? [] : [endOf(way)];
    for (const [index, ray] of rays.entries()) {
      const before = rays[index - 1] ?? ray;
      const [short, long] = before.length < ray.length ? [before, ray] : [ray, before];
      if (long.length - short.length > SHADOW) {
        // The long ray is known to be free, and nothing beside it is.
        outline.push(at(long, short.length));
        const pivot = at(long, Math.min(long.length, short.length + figure.base * 0.75));
        if (left - lengthOf([...way, pivot]) > SHADOW)
          waiting.push({
            way: [...way, pivot],
            from: long.angle,
            turn: Math.sign(short.angle - long.angle) * Math.PI * 0.6,
          });
      }
      outline.push(at(ray, ray.length));
    }
    fans.push({ way, outline });
    waiting.sort((a, b) => lengthOf(a.way) - lengthOf(b.way));
  }
  return fans;
}

const known = new WeakMap<Battle, Map<string, Fan[]>>();

/** The same, worked out once for the overlay and for every frame of a drag. */
export function reachOf(ruleset: Ruleset, battle: Battle, figure: Figure, reach: Reach): Fan[] {
  const regions = known.get(battle) ?? new Map<string, Fan[]>();
  const key = `${figure.id} ${reach.gait}`;
  const fans = regions.get(key) ?? fansOf(ruleset, battle, figure, reach);
  known.set(battle, regions.set(key, fans));
  return fans;
}

/** The paths to a point, the shortest first. None if it is out of reach. */
export function waysTo(fans: readonly Fan[], point: Point): Path[] {
  return fans
    .filter(({ outline }) => contains(outline, point))
    .map(({ way }) => [...way, point])
    .sort((a, b) => lengthOf(a) - lengthOf(b));
}

const SCALE = 100;
const SEAM: Cm = 0.25;
const SLIVER = 0.5;

/** The fans as one shape. */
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
    .filter((ring) => Math.abs(signedArea(ring)) > SLIVER)
    .sort((a, b) => Math.abs(signedArea(b)) - Math.abs(signedArea(a)));
  const isOuter = (ring: Outline): boolean => signedArea(ring) * signedArea(rings[0] ?? ring) > 0;
  return { outlines: rings.filter(isOuter), holes: rings.filter((ring) => !isOuter(ring)) };
}
