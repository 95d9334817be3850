/** Windows and loopholes. Whoever stands at one looks, and is seen, from the opening itself. */
import type { Base } from "./base.ts";
import { boxAt, boxAround, finder } from "./nearby.ts";
import { between, type Cm, distance, type Point, sideOfLine, within } from "./point.ts";
import { distanceToSegment, nearestShare } from "./segment.ts";
import { standingWalls, type Table, type Wall } from "./terrain.ts";

/** A base that is put down by hand this near to an opening stands at it. */
const LEEWAY: Cm = 0.5;
/** A line through an opening keeps this clear of the walls on either side. */
const JAMB: Cm = 0.1;

const slitCache = new WeakMap<readonly Wall[], readonly Wall[]>();
const findSlits = finder<Wall>(({ from, to }) => boxAround([from, to]));

export function isSlit({ kind }: Wall): boolean {
  return kind === "window" || kind === "loophole";
}

export function standsAt({ at, base }: Base, { from, to }: Wall): boolean {
  return within(distanceToSegment(at, from, to) - base / 2, LEEWAY);
}

export function slitsNear(table: Table, at: Point, reach: Cm): readonly Wall[] {
  const walls = standingWalls(table);
  let slits = slitCache.get(walls);
  if (!slits) slitCache.set(walls, (slits = walls.filter(isSlit)));
  return slits.length > 0 ? findSlits(slits, boxAt(at, reach)) : slits;
}

/** The nearest point of each opening at which a figure stands, if `other` lies beyond that opening. */
export function peepholesOf(table: Table, figure: Base, other: Point): Point[] {
  return slitsNear(table, figure.at, figure.base / 2 + LEEWAY).flatMap((slit) => {
    const { from, to } = slit;
    if (!standsAt(figure, slit) || sideOfLine(from, to, figure.at) * sideOfLine(from, to, other) >= 0)
      return [];
    const margin = Math.min(1 / 2, JAMB / distance(from, to));
    return between(from, to, Math.max(margin, Math.min(1 - margin, nearestShare(figure.at, from, to))));
  });
}
