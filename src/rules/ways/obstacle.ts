/** Walls, bases, zones and the sides of impassable ground, all as one shape. */
import type { Base } from "../geometry/base.ts";
import { edgesOf } from "../geometry/edges.ts";
import { type Box, boxAround, finder } from "../geometry/nearby.ts";
import { type Cm, type Point, sideOfLine } from "../geometry/point.ts";
import { sidesOf } from "../geometry/polygon.ts";
import { nearestShare } from "../geometry/segment.ts";
import { wallsWithLadders } from "../geometry/terrain-near.ts";
import { type Area, type Table, type Wall, isSolid } from "../geometry/terrain.ts";

/** All that is within `radius` of a line, which may have no length. */
export interface Obstacle {
  readonly from: Point;
  readonly to: Point;
  readonly radius: Cm;
  readonly wall: Wall | undefined;
  /** The impassable ground that it is a side of. */
  readonly area: Area | undefined;
  /** Whether a leg that comes too close may pass all the same, as it may behind a wall from a zone. */
  readonly spares?: (from: Point, to: Point) => boolean;
}

export function obstacleAlong(from: Point, to: Point, radius: Cm, wall?: Wall, area?: Area): Obstacle {
  return { from, to, radius, wall, area };
}

export function obstacleOf({ at, base }: Base): Obstacle {
  return obstacleAlong(at, at, base / 2);
}

export function boxOf({ from, to, radius }: Obstacle): Box {
  return boxAround([from, to], radius);
}

export const obstaclesIn = finder(boxOf);

const terrainCache = new WeakMap<Table, readonly Obstacle[]>();

/** The terrain that may reach into a box. */
export function terrainIn(table: Table, box: Box): Obstacle[] {
  let terrain = terrainCache.get(table);
  if (!terrain) {
    terrain = [
      ...[...wallsWithLadders(table), ...edgesOf(table)]
        .filter(isSolid)
        .map((wall) => obstacleAlong(wall.from, wall.to, 0, wall)),
      // The sides of ground that can be jumped are among the walls.
      ...table.areas
        .filter(({ ground, obstacle }) => ground === "impassable" && !obstacle)
        .flatMap((area) =>
          sidesOf(area.outline).map(([from, to]) => obstacleAlong(from, to, 0, undefined, area)),
        ),
    ];
    terrainCache.set(table, terrain);
  }
  return obstaclesIn(terrain, box);
}

/** From a point to the obstacle's edge; negative inside it. */
export function gapTo({ from, to, radius }: Obstacle, point: Point): Cm {
  return Math.sqrt(squaredDistance(point, from, to)) - radius;
}

/** The least gap between the obstacle and any point of a leg. */
export function gapAlong({ from: a, to: b, radius }: Obstacle, from: Point, to: Point): Cm {
  if (a === b) return Math.sqrt(squaredDistance(a, from, to)) - radius;
  const crosses =
    sideOfLine(a, b, from) * sideOfLine(a, b, to) < 0 &&
    sideOfLine(from, to, a) * sideOfLine(from, to, b) < 0;
  if (crosses) return -radius;
  const least = Math.min(
    squaredDistance(a, from, to),
    squaredDistance(b, from, to),
    squaredDistance(from, a, b),
    squaredDistance(to, a, b),
  );
  return Math.sqrt(least) - radius;
}

/** A search asks this many thousands of times, so it makes no points on the way. */
function squaredDistance(point: Point, from: Point, to: Point): number {
  const share = nearestShare(point, from, to);
  const dx = from.x + (to.x - from.x) * share - point.x;
  const dy = from.y + (to.y - from.y) * share - point.y;
  return dx * dx + dy * dy;
}
