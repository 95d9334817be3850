/** T2: a control zone passes neither a closed door nor a building's wall. */
import type { Base } from "./base.ts";
import { boxAt } from "./nearby.ts";
import { legsOf, type Path } from "./path.ts";
import { type Cm, distance, type Point, toward } from "./point.ts";
import { crossingShare, nearestPoint } from "./segment.ts";
import { builtWallsNear } from "./terrain-near.ts";
import { stopsFigures, type Table } from "./terrain.ts";

/** A path through a zone is tried at this spacing. */
const SAMPLE: Cm = 0.25;

/** Whether such walls lie between a zone's owner and every point of a path that is in the zone. */
export function isZoneWalledOff(table: Table, owner: Base, mover: Base, path: Path, depth: Cm): boolean {
  const radius = (owner.base + mover.base) / 2 + depth;
  const walls = builtWallsNear(table, boxAt(owner.at, radius)).filter(
    (wall) => stopsFigures(wall) && (wall.door ?? wall.partOf) !== undefined,
  );
  if (walls.length === 0) return false;
  const isHidden = (at: Point): boolean =>
    walls.some(({ from, to }) => crossingShare(owner.at, at, from, to) !== undefined);
  const inZone = legsOf(path)
    .flatMap(([from, to]) => [
      nearestPoint(owner.at, from, to),
      to,
      ...Array.from({ length: distance(from, to) / SAMPLE }, (_, index) => toward(from, to, index * SAMPLE)),
    ])
    .filter((at) => distance(at, owner.at) <= radius);
  return inZone.length > 0 && inZone.every(isHidden);
}

/** The same for the straight way to the owner, which is all that is known before a path is drawn. */
export function isZoneWalledAhead(table: Table, owner: Base, mover: Base, depth: Cm): boolean {
  const apart = distance(owner.at, mover.at);
  const touching = toward(owner.at, mover.at, Math.min(apart, (owner.base + mover.base) / 2));
  return isZoneWalledOff(table, owner, mover, [touching, touching], depth);
}
