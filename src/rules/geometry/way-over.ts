/** A base that leaves another no room to arrive beyond a barrier, or at the top of a ladder or a face. */
import { type Base, TOUCH, touchesWall, wallsBetween } from "./base.ts";
import { boxAt } from "./nearby.ts";
import { bearing, distance, EPSILON, type Point, sideOfLine, step, toward } from "./point.ts";
import { distanceToSegment, nearestPoint } from "./segment.ts";
import { againstWall } from "./snap.ts";
import { wallsNear } from "./terrain-near.ts";
import { isBarrier, stopsFigures, type Table, type Wall } from "./terrain.ts";

/** Whether the mover's own rules give it any way over a wall. */
export type CanCross = (wall: Wall) => boolean;

/** Places to try along a wall, in widths of the mover's base from the one opposite the blocker. */
const SIDE_STEPS = [0, -0.25, 0.25, -0.6, 0.6];

/** The walls that somebody might go over, which come within a range of a base. */
export function waysOverNear(table: Table, { at, base }: Base, range = TOUCH): Wall[] {
  return wallsNear(table, boxAt(at, base / 2 + range)).filter(
    (wall) => isBarrier(wall) || (stopsFigures(wall) && (wall.climbable || wall.ladder)),
  );
}

/** Where a base that touches a wall would stand just beyond it. */
export function landingOver(mover: Base, { from, to }: Wall): Point {
  return toward(nearestPoint(mover.at, from, to), mover.at, -(mover.base / 2 + TOUCH / 5));
}

/** The wall that the mover touches and could cross, if the blocker did not stand in the way beyond it. */
export function wayBlockedBy(table: Table, mover: Base, blocker: Base, canCross: CanCross): Wall | undefined {
  return waysOverNear(table, mover).find(
    (wall) => touchesWall(mover, wall) && canCross(wall) && blocks(table, mover, blocker, wall),
  );
}

function blocks(table: Table, mover: Base, blocker: Base, wall: Wall): boolean {
  const across = distanceToSegment(blocker.at, mover.at, landingOver(mover, wall));
  if (across >= (mover.base + blocker.base) / 2 - EPSILON || !areApart(wall, mover.at, blocker.at))
    return false;
  // The pieces of a tall wall on either side of its ladder do not part the two.
  const runsOn = ({ from, to }: Wall): boolean =>
    stopsFigures(wall) &&
    [from, to].some((end) => distanceToSegment(end, wall.from, wall.to) < TOUCH) &&
    [from, to].every((end) => Math.abs(sideOfLine(wall.from, wall.to, end)) < distance(wall.from, wall.to));
  const between = wallsBetween(table, mover.at, blocker.at);
  return between.length > 0 && between.every((each) => each === wall || !stopsFigures(each) || runsOn(each));
}

function areApart({ from, to }: Wall, a: Point, b: Point): boolean {
  return sideOfLine(from, to, a) * sideOfLine(from, to, b) < 0;
}

/** The places against a wall at which the mover would find its way blocked, those nearest to the blocker first. */
export function placesBlockedBy(table: Table, mover: Base, blocker: Base, canCross: CanCross): Point[] {
  return waysOverNear(table, blocker, mover.base)
    .filter(canCross)
    .flatMap((wall) => {
      const along = bearing(wall.from, wall.to);
      const outward = along - (Math.sign(sideOfLine(wall.from, wall.to, blocker.at)) * Math.PI) / 2;
      const opposite = nearestPoint(blocker.at, wall.from, wall.to);
      return SIDE_STEPS.map((bases) => {
        const foot = nearestPoint(step(opposite, along, bases * mover.base), wall.from, wall.to);
        return againstWall(mover, wall, step(foot, outward, mover.base));
      }).filter((at) => blocks(table, { id: mover.id, at, base: mover.base }, blocker, wall));
    })
    .sort((a, b) => distance(a, blocker.at) - distance(b, blocker.at));
}
