import { Grid } from "./grid.ts";
import type { Cm, Point } from "./point.ts";

export interface Box {
  readonly left: Cm;
  readonly top: Cm;
  readonly right: Cm;
  readonly bottom: Cm;
}

export function boxAround(points: readonly Point[], margin: Cm = 0): Box {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function boxAt({ x, y }: Point, radius: Cm): Box {
  return { left: x - radius, top: y - radius, right: x + radius, bottom: y + radius };
}

/** Returns a search by box for immutable lists. Each list's grid is built on its first search. */
export function finder<T>(boxOf: (item: T) => Box): (items: readonly T[], box: Box) => T[] {
  const grids = new WeakMap<readonly T[], Grid>();
  return (items, box) => {
    if (items.length === 0) return [];
    let grid = grids.get(items);
    if (!grid) grids.set(items, (grid = new Grid(items.map(boxOf))));
    return grid.search(box).map((place) => items[place] as T);
  };
}
