import { areInReach } from "./elevation.ts";
import { boxAround } from "./nearby.ts";
import { type Cm, distance, type Point, within } from "./point.ts";
import { crossingShare, distanceToSegment } from "./segment.ts";
import { wallsNear } from "./terrain-near.ts";
import { isBarrier, stopsFigures, type Table, type Wall } from "./terrain.ts";

/** Anything that stands on a round base. */
export interface Base {
  readonly id: string;
  readonly at: Point;
  /** The diameter. */
  readonly base: Cm;
}

/** Bases this close together touch. */
export const TOUCH: Cm = 0.05;

/** From base edge to base edge; negative when they overlap. */
export function gap(a: Base, b: Base): Cm {
  return distance(a.at, b.at) - (a.base + b.base) / 2;
}

export function movedTo<T extends Base>(base: T, at: Point): T {
  return { ...base, at };
}

export function nearestTo<T extends Base>(base: Base, others: readonly T[]): T | undefined {
  return others.reduce<T | undefined>(
    (best, other) => (best && gap(base, best) <= gap(base, other) ? best : other),
    undefined,
  );
}

export function touchesWall({ at, base }: Base, wall: Wall): boolean {
  return within(distanceToSegment(at, wall.from, wall.to) - base / 2, TOUCH);
}

export function wallsBetween(table: Table, a: Point, b: Point): Wall[] {
  return wallsNear(table, boxAround([a, b])).filter(
    ({ from, to }) => crossingShare(a, b, from, to) !== undefined,
  );
}

export function isLadderBetween(table: Table, a: Base, b: Base): boolean {
  return wallsBetween(table, a.at, b.at).some(({ ladder }) => ladder);
}

/** The barrier that two bases both touch, one on each side. */
function barrierBetween(table: Table, a: Base, b: Base): Wall | undefined {
  return wallsBetween(table, a.at, b.at).find(
    (wall) => isBarrier(wall) && touchesRun(table, a, wall) && touchesRun(table, b, wall),
  );
}

/** A long wall is drawn in pieces, so touching an adjoining piece counts as touching this one. */
function touchesRun(table: Table, base: Base, wall: Wall): boolean {
  const joins = (end: Point): boolean => within(distanceToSegment(end, wall.from, wall.to), TOUCH);
  return wallsNear(table, boxAround([base.at], base.base)).some(
    (piece) => piece.kind === wall.kind && (joins(piece.from) || joins(piece.to)) && touchesWall(base, piece),
  );
}

/** Base to base within reach, face to face across a low wall, or up a ladder. Never through a wall that stops figures. */
export function inContact(table: Table, a: Base, b: Base): boolean {
  const apart = gap(a, b);
  const widest = Math.max(a.base, b.base) / 2;
  if (apart > widest || wallsBetween(table, a.at, b.at).some(stopsFigures)) return false;
  const inReach = areInReach(table, a.at, b.at);
  // Stairs and slopes may be steep enough to put two touching bases far apart in height.
  if (within(apart, TOUCH) && (inReach || !wallsBetween(table, a.at, b.at).some(isBarrier))) return true;
  const wall = barrierBetween(table, a, b);
  if (!wall || !within(offsetAlong(wall, a.at, b.at), widest)) return false;
  return wall.ladder === true || (inReach && (wall.kind === "low" || wall.edgeOf !== undefined));
}

/** How far apart two points are, measured along a wall. */
export function offsetAlong({ from, to }: Wall, a: Point, b: Point): Cm {
  return Math.abs((b.x - a.x) * (to.x - from.x) + (b.y - a.y) * (to.y - from.y)) / distance(from, to);
}
