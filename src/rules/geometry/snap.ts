import { type Base, gap, movedTo, TOUCH } from "./base.ts";
import { barriersCrossed } from "./ground.ts";
import { boxAt } from "./nearby.ts";
import { endOf, legsOf, type Path, splitPath, startOf, withEnd } from "./path.ts";
import { bearing, type Cm, distance, type Point, sideOfLine, step, toward, within } from "./point.ts";
import { distanceToSegment, entryIntoCircle, nearestPoint, nearestShare } from "./segment.ts";
import { wallsNear } from "./terrain-near.ts";
import { isBarrier, type Table, type Wall } from "./terrain.ts";

/** A base dropped this close to an enemy or a barrier was meant to touch it. */
export const SNAP: Cm = 1;

/** Snapped bases keep this small gap, so that rounding never makes them overlap. */
const SNAP_GAP: Cm = TOUCH / 5;

/** Ways to end a path in contact with a target: nearest to where it was dropped, then where it first meets it. */
export function pathsToContact(mover: Base, path: Path, target: Base): Path[] {
  const [from, dropped] = legsOf(path).at(-1) ?? [mover.at, mover.at];
  const touching = (mover.base + target.base) / 2 + SNAP_GAP;
  const meets = entryIntoCircle(from, dropped, target.at, touching);
  return [
    toward(target.at, distance(dropped, target.at) > 0 ? dropped : from, touching),
    ...(meets === undefined ? [] : [toward(from, dropped, meets)]),
    toward(target.at, from, touching),
  ].map((end) => withEnd(path, end));
}

/** Evenly spaced places in contact with a target, those nearest to the mover first. */
export function placesInContact(mover: Base, target: Base, count = 12): Point[] {
  const facing = bearing(target.at, mover.at);
  const touching = (mover.base + target.base) / 2 + SNAP_GAP;
  return Array.from({ length: count }, (_, index) => {
    const turns = Math.ceil(index / 2) * (index % 2 === 0 ? 1 : -1);
    return step(target.at, facing + (turns * 2 * Math.PI) / count, touching);
  });
}

/** The nearest of the targets that a base was dropped on or close to. */
export function droppedNear<T extends Base>(
  mover: Base,
  path: Path,
  targets: readonly T[],
  reach: Cm = SNAP,
): T | undefined {
  const dropped = movedTo(mover, endOf(path));
  return targets
    .filter((target) => gap(dropped, target) <= reach)
    .sort((a, b) => gap(dropped, a) - gap(dropped, b))[0];
}

/** The place where a base touches a wall, on the same side of it as `near`. */
export function againstWall(mover: Base, wall: Wall, near: Point): Point {
  return toward(nearestPoint(near, wall.from, wall.to), near, mover.base / 2 + SNAP_GAP);
}

/** A base that comes up to a barrier and stops this far short was meant to touch it: about a fingertip. */
const SHORT_OF_BARRIER: Cm = 1.5;

/** The path, ended against a barrier that the base was dropped close to. One dropped on it stays on its own side. */
export function pathToBarrier(table: Table, mover: Base, path: Path): Path | undefined {
  const [start, end] = legsOf(path).at(-1) ?? [mover.at, mover.at];
  const radius = mover.base / 2;
  const away = ({ from, to }: Wall, at = end): Cm => distanceToSegment(at, from, to) - radius;
  const isPast = ({ from, to }: Wall): boolean =>
    sideOfLine(from, to, start) * sideOfLine(from, to, end) <= 0;
  const comesUpTo = (wall: Wall): boolean => !isPast(wall) && away(wall, start) > SHORT_OF_BARRIER;
  const [wall] = wallsNear(table, boxAt(end, radius + SHORT_OF_BARRIER))
    .filter((each) => isBarrier(each) && away(each) <= (comesUpTo(each) ? SHORT_OF_BARRIER : SNAP / 2))
    .sort((a, b) => away(a) - away(b));
  if (!wall) return undefined;
  const foot = nearestPoint(end, wall.from, wall.to);
  const isOnTheLine = within(away(wall) + radius, 0);
  // A base that starts against the wall has nowhere to go but over.
  const staysThisSide = away(wall) < 0 && away(wall, start) > SNAP / 2;
  if (!isOnTheLine && !(isPast(wall) && staysThisSide && isAlongside(wall, end)))
    return withEnd(path, againstWall(mover, wall, end));
  const across =
    bearing(wall.from, wall.to) + (Math.sign(sideOfLine(wall.from, wall.to, start)) * Math.PI) / 2;
  return withEnd(path, step(foot, across, radius + SNAP_GAP));
}

function isAlongside({ from, to }: Wall, at: Point): boolean {
  const share = nearestShare(at, from, to);
  return share > 0 && share < 1;
}

/** The path, ended as soon as the base is over the first barrier that it crosses. */
export function pathJustOver(table: Table, mover: Base, path: Path): Path | undefined {
  const [crossing] = barriersCrossed(table, path);
  if (!crossing) return undefined;
  const { wall, along } = crossing;
  const [before, after] = splitPath(path, along + SNAP_GAP);
  const cut = startOf(after);
  const onTheWall = within(distanceToSegment(cut, wall.from, wall.to), 0);
  return withEnd(
    before,
    againstWall(mover, wall, onTheWall ? step(cut, bearing(startOf(path), cut), SNAP_GAP) : cut),
  );
}
