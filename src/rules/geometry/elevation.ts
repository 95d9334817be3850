/** How high the ground is. There is one surface at each point. */
import { type Box, boxAround, boxAt, finder } from "./nearby.ts";
import { type Cm, type Point, step, within } from "./point.ts";
import { contains, sidesNear } from "./polygon.ts";
import { distanceToSegment } from "./segment.ts";
import type { Area, Table } from "./terrain.ts";

/** A figure cannot touch another that stands further above or below it than this: about a man's height. */
export const ARMS_REACH: Cm = 3;

/** A ramp is level for this long at its top, so that it can overlap what it leads to. */
const LANDING: Cm = 1.5;

const raisedCache = new WeakMap<readonly Area[], readonly Area[]>();
const findRaised = finder<Area>(({ outline }) => boxAround(outline));

export function raisedAreas({ areas }: Table): readonly Area[] {
  let raised = raisedCache.get(areas);
  if (!raised) raisedCache.set(areas, (raised = areas.filter(({ height }) => height)));
  return raised;
}

export function raisedNear(table: Table, box: Box): readonly Area[] {
  const raised = raisedAreas(table);
  return raised.length > 0 ? findRaised(raised, box) : raised;
}

export function elevationAt(table: Table, point: Point): Cm {
  return raisedAreas(table).length > 0 ? surfaceAt(raisedNear(table, boxAt(point, 0)), point) : 0;
}

/** The ground that some raised areas make at a point. */
export function surfaceAt(raised: readonly Area[], point: Point): Cm {
  let highest = 0;
  for (const area of raised)
    if ((area.height ?? 0) > highest && contains(area.outline, point))
      highest = Math.max(highest, heightWithin(area, point));
  return highest;
}

export function isLevel({ slope, rises }: Area): boolean {
  return !slope && typeof rises !== "number";
}

/** The height of one area at a point that is in it. */
export function heightWithin({ outline, height = 0, slope, rises }: Area, point: Point): Cm {
  if (typeof rises === "number") {
    const up = step({ x: 0, y: 0 }, ((rises + 90) * Math.PI) / 180, 1);
    const along = ({ x, y }: Point): Cm => x * up.x + y * up.y;
    const foot = Math.min(...outline.map(along));
    const length = Math.max(...outline.map(along)) - foot;
    return height * Math.min(1, (along(point) - foot) / Math.max(length / 2, length - LANDING));
  }
  if (!slope) return height;
  let inward = slope;
  for (const [from, to] of sidesNear(outline, boxAt(point, slope)))
    inward = Math.min(inward, distanceToSegment(point, from, to));
  return (height * inward) / slope;
}

/** Whether figures at two points stand near enough to one level to touch. */
export function areInReach(table: Table, a: Point, b: Point): boolean {
  return within(Math.abs(elevationAt(table, a) - elevationAt(table, b)), ARMS_REACH);
}
