/** Leans a ladder on the nearest sheer edge: of a raised area, a cliff or a tall wall. */
import { elevationAt, heightWithin } from "./elevation.ts";
import { areasAt } from "./ground.ts";
import { takesLadder } from "./ladders.ts";
import { boxAround, boxAt } from "./nearby.ts";
import {
  bearing,
  between,
  centroid,
  type Cm,
  distance,
  type Point,
  roundedPoint,
  sideOfLine,
  step,
  toward,
  within,
} from "./point.ts";
import { distanceToOutline } from "./polygon.ts";
import { distanceToSegment, nearestShare } from "./segment.ts";
import { wallsNear } from "./terrain-near.ts";
import type { Area, Table, Wall } from "./terrain.ts";

/** A ladder's outline: along the edge, in over it, and out from its foot. */
const SIZE = { width: 4, over: 1, out: 3 };
/** It keeps this far from a corner, so that it does not serve the next side too. */
const CORNER: Cm = 0.1;

/** A ladder that is set down this near to an edge was meant to lean on it. */
export const LADDER_REACH: Cm = 6;

export function leansOnAnEdge(table: Table, { outline }: Area): boolean {
  return wallsNear(table, boxAround(outline)).some(
    ({ ladder, from, to }) => ladder && within(distanceToOutline(outline, between(from, to, 1 / 2)), 0),
  );
}

/** The ladder turned to the nearest edge and made part of what it leads up, unless no edge is within reach. */
export function leaned(table: Table, ladder: Area, reach = LADDER_REACH): Area | undefined {
  const at = centroid(ladder.outline);
  const away = ({ from, to }: Wall): Cm => distanceToSegment(at, from, to);
  const [edge] = wallsNear(withoutLadders(table), boxAt(at, reach))
    .filter((wall) => takesLadder(table, wall) && distance(wall.from, wall.to) > 0 && away(wall) <= reach)
    .sort((a, b) => away(a) - away(b));
  if (!edge) return undefined;

  const { from, to } = edge;
  const length = distance(from, to);
  const margin = Math.min(length / 2, SIZE.width / 2 + CORNER);
  const top = toward(
    from,
    to,
    Math.max(margin, Math.min(length - margin, nearestShare(at, from, to) * length)),
  );
  const along = bearing(from, to);
  const outward = along + (standsOnTheRight(table, edge, top, at) ? Math.PI : -Math.PI) / 2;
  const corner = (side: number, out: Cm): Point =>
    roundedPoint(step(step(top, along, (side * SIZE.width) / 2), outward, out));

  const placed = {
    ...ladder,
    outline: [corner(-1, -SIZE.over), corner(1, -SIZE.over), corner(1, SIZE.out), corner(-1, SIZE.out)],
  };
  delete placed.partOf;
  const partOf = edge.edgeOf?.id ?? edge.partOf ?? groundAbove(table, top, outward)?.id;
  return partOf === undefined ? placed : { ...placed, partOf };
}

/** It stands on the low side of an edge, and against a free wall on the side where it was set down. */
function standsOnTheRight(table: Table, { kind, from, to }: Wall, top: Point, at: Point): boolean {
  if (kind === "cliff") return true;
  const heightAt = (side: number): Cm =>
    elevationAt(table, step(top, bearing(from, to) + Math.PI / 2, side * SIZE.over));
  return Math.abs(heightAt(1) - heightAt(-1)) > SIZE.over
    ? heightAt(1) < heightAt(-1)
    : sideOfLine(from, to, at) >= 0;
}

/** The raised area along whose side a wall or a cliff is drawn. */
function groundAbove(table: Table, top: Point, outward: number): Area | undefined {
  const [inside, outside] = [step(top, outward, -SIZE.over), step(top, outward, SIZE.over)];
  return areasAt(table, inside).find(
    (area) => heightWithin(area, inside) > elevationAt(table, outside) + SIZE.over,
  );
}

const bareCache = new WeakMap<Table, Table>();

/** Ladders cut edges into pieces, and another ladder must be free to slide along the whole. */
function withoutLadders(table: Table): Table {
  let bare = bareCache.get(table);
  if (!bare) bareCache.set(table, (bare = { ...table, areas: table.areas.filter(({ ladder }) => !ladder) }));
  return bare;
}
