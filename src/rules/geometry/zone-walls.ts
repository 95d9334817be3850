/** T2: a control zone passes neither a closed door nor a building's wall. */
import type { Base } from "./base.ts";
import { boxAt } from "./nearby.ts";
import { legsOf, type Path } from "./path.ts";
import { type Cm, distance, type Point, toward } from "./point.ts";
import { crossingShare, nearestPoint } from "./segment.ts";
import { builtWallsNear } from "./terrain-near.ts";
import { stopsFigures, type Table, type Wall } from "./terrain.ts";

/** A path through a zone is tried at this spacing. */
const SAMPLE: Cm = 0.25;

/** Whether such walls lie between a zone's owner and every point of a path that is in the zone. */
export function isZoneWalledOff(table: Table, owner: Base, mover: Base, path: Path, depth: Cm): boolean {
  const { at, radius, walls } = zoneRound(table, owner, mover, depth);
  return isBehindWalls(walls, at, radius + mover.base / 2, path);
}

/** The zone round a base, with the walls that could shelter this mover from it. */
export function zoneRound(
  table: Table,
  { at, base }: Base,
  mover: Base,
  depth: Cm,
): { at: Point; radius: Cm; walls: Wall[] } {
  const radius = base / 2 + depth;
  const walls = builtWallsNear(table, boxAt(at, radius + mover.base / 2)).filter(
    (wall) => stopsFigures(wall) && (wall.door ?? wall.partOf) !== undefined,
  );
  return { at, radius, walls };
}

/** Whether a path comes within a radius of a centre, but only behind these walls. */
export function isBehindWalls(walls: readonly Wall[], centre: Point, radius: Cm, path: Path): boolean {
  if (walls.length === 0) return false;
  const isHidden = (at: Point): boolean =>
    walls.some(({ from, to }) => crossingShare(centre, at, from, to) !== undefined);
  const inZone = legsOf(path)
    .flatMap(([from, to]) => [
      nearestPoint(centre, from, to),
      to,
      ...Array.from({ length: distance(from, to) / SAMPLE }, (_, index) => toward(from, to, index * SAMPLE)),
    ])
    .filter((at) => distance(at, centre) <= radius);
  return inZone.length > 0 && inZone.every(isHidden);
}
