import { edgesOf } from "./edges.ts";
import { cutAtLadders, laddersOf } from "./ladders.ts";
import { type Box, boxAround, finder } from "./nearby.ts";
import { type Area, standingWalls, type Table, type Wall } from "./terrain.ts";

const findWalls = finder<Wall>(({ from, to }) => boxAround([from, to]));
const findAreas = finder<Area>(({ outline }) => boxAround(outline));

/** The walls that may reach into a box, in the table's order, and after them the sheer sides of areas. */
export function wallsNear(table: Table, box: Box): Wall[] {
  const walls = findWalls(wallsWithLadders(table), box);
  const edges = edgesOf(table);
  if (edges.length > 0) for (const edge of findWalls(edges, box)) walls.push(edge);
  return walls;
}

const ladderedCache = new WeakMap<Table, readonly Wall[]>();

/** The drawn walls, in which the stretch that a ladder leads over is a piece of its own. */
export function wallsWithLadders(table: Table): readonly Wall[] {
  let walls = ladderedCache.get(table);
  if (!walls) {
    walls = standingWalls(table);
    if (laddersOf(table).length > 0) walls = walls.flatMap((wall) => cutAtLadders(table, wall));
    ladderedCache.set(table, walls);
  }
  return walls;
}

export function builtWallsNear(table: Table, box: Box): Wall[] {
  return findWalls(standingWalls(table), box);
}

/** The areas that may reach into a box, in the table's order. */
export function areasNear(table: Table, box: Box): Area[] {
  return findAreas(table.areas, box);
}
