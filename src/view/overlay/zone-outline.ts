/** The ground that a control zone is painted on. */
import { min, range, sort } from "d3-array";
import { bearing, between, type Point, step } from "../../rules/geometry/point.ts";
import { crossingShare } from "../../rules/geometry/segment.ts";
import type { Zone } from "../../rules/ruleset/ruleset.ts";

const CORNERS = 64;
/** A wall's shadow begins between two rays, this far in radians to each side of its end. */
const ASIDE = 0.001;

export function outlineOf({ at, to, radius, walls = [] }: Zone): Point[] {
  if (to) {
    const cap = (centre: Point, outward: number): Point[] =>
      range(17).map((corner) => step(centre, outward + Math.PI * (corner / 16 - 0.5), radius));
    return [...cap(to, bearing(at, to)), ...cap(at, bearing(to, at))];
  }
  const pastEnds = walls
    .flatMap((wall) => [bearing(at, wall.from), bearing(at, wall.to)])
    .flatMap((direction) => [direction - ASIDE, direction + ASIDE]);
  const round = range(CORNERS).map((corner) => Math.PI * ((2 * corner) / CORNERS - 1));
  return sort([...round, ...pastEnds]).map((direction) => {
    const rim = step(at, direction, radius);
    return between(at, rim, min(walls, (wall) => crossingShare(at, rim, wall.from, wall.to)) ?? 1);
  });
}
