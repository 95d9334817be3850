import Flatbush from "flatbush";
import type { Cm, Point } from "./point.ts";
import type { Area, Table, Wall } from "./terrain.ts";

export interface Box {
  readonly left: Cm;
  readonly top: Cm;
  readonly right: Cm;
  readonly bottom: Cm;
}

export function boxAround(points: readonly Point[], margin: Cm = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Searches lists that never change, through an index built on the first search of each. */
function finder<T>(boxOf: (item: T) => Box): (items: readonly T[], box: Box) => T[] {
  const indexes = new WeakMap<readonly T[], Flatbush>();
  return (items, box) => {
    if (items.length === 0) return [];
    let index = indexes.get(items);
    if (!index) {
      index = new Flatbush(items.length);
      for (const { left, top, right, bottom } of items.map(boxOf)) index.add(left, top, right, bottom);
      index.finish();
      indexes.set(items, index);
    }
    return index
      .search(box.left, box.top, box.right, box.bottom)
      .sort((a, b) => a - b)
      .map((place) => items[place] as T);
  };
}

const findWalls = finder<Wall>(({ from, to }) => boxAround([from, to]));
const findAreas = finder<Area>(({ outline }) => boxAround(outline));

/** The walls that may reach into a box, in the table's order. */
export function wallsNear(table: Table, box: Box): Wall[] {
  return findWalls(table.walls, box);
}

/** The areas that may reach into a box, in the table's order. */
export function areasNear(table: Table, box: Box): Area[] {
  return findAreas(table.areas, box);
}
