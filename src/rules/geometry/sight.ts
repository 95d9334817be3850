import { type Base, TOUCH, touchesWall } from "./base.ts";
import { areasNear, boxAround, wallsNear } from "./nearby.ts";
import { type Cm, distance, HAIR, within } from "./point.ts";
import { contains, distanceToOutline, stretchesInside } from "./polygon.ts";
import { crossingShare, distanceToSegment, nearestShare } from "./segment.ts";
import { type Area, stopsSight, type Table, type Wall } from "./terrain.ts";

/** Something on the line between two centres. `enters` and `leaves` are measured from the viewer's. */
export type InTheWay = { readonly enters: Cm; readonly leaves: Cm } & (
  | { readonly kind: "wall"; readonly wall: Wall }
  | { readonly kind: "area"; readonly area: Area }
  | { readonly kind: "base"; readonly base: Base }
);

/** Every wall, base, and area of cover or tall terrain on the line between two centres, nearest first. */
export function thingsInTheWay(
  table: Table,
  viewer: Base,
  target: Base,
  others: readonly Base[],
): InTheWay[] {
  const [from, to] = [viewer.at, target.at];
  const length = distance(from, to);
  const box = boxAround([from, to]);
  const things: InTheWay[] = [];

  for (const wall of wallsNear(table, box)) {
    const share = crossingShare(from, to, wall.from, wall.to);
    if (share !== undefined)
      things.push({ kind: "wall", wall, enters: share * length, leaves: share * length });
  }
  for (const area of areasNear(table, box)) {
    if (area.cover === "none" && !area.tall) continue;
    const stretches = stretchesInside(area.outline, from, to);
    const [first, last] = [stretches[0], stretches.at(-1)];
    if (first && last) things.push({ kind: "area", area, enters: first.enters, leaves: last.leaves });
  }
  for (const base of others) {
    if (base.id === viewer.id || base.id === target.id) continue;
    if (distanceToSegment(base.at, from, to) >= base.base / 2 - HAIR) continue;
    const along = nearestShare(base.at, from, to) * length;
    things.push({ kind: "base", base, enters: along, leaves: along });
  }
  return things.sort((a, b) => a.enters - b.enters);
}

/** Tall walls block a line. So does a tall area, unless one of the two stands in it. */
export function terrainBlocks(thing: InTheWay, viewer: Base, target: Base): boolean {
  if (thing.kind === "wall") return stopsSight(thing.wall);
  if (thing.kind === "base" || !thing.area.tall) return false;
  return !contains(thing.area.outline, viewer.at) && !contains(thing.area.outline, target.at);
}

/** Whether a base touches or stands in the thing. */
export function touchesThing(base: Base, thing: InTheWay): boolean {
  switch (thing.kind) {
    case "wall":
      return touchesWall(base, thing.wall);
    case "area":
      return within(distanceToOutline(thing.area.outline, base.at) - base.base / 2, TOUCH);
    case "base":
      return within(distance(base.at, thing.base.at) - (base.base + thing.base.base) / 2, TOUCH);
  }
}

/** Whether the terrain lets one see the other. */
export function hasLineOfSight(table: Table, viewer: Base, target: Base): boolean {
  return !thingsInTheWay(table, viewer, target, []).some((thing) => terrainBlocks(thing, viewer, target));
}
