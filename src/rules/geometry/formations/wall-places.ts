/** Places against the walls that a stroke is drawn along, or at their loopholes and windows. */
import { type Base, gap, wallsBetween } from "../base.ts";
import { boxAround } from "../nearby.ts";
import { hasRoom } from "../passage.ts";
import { between, centroid, type Cm, distance, type Point, sideOfLine, step } from "../point.ts";
import { distanceToSegment, nearestPoint } from "../segment.ts";
import { wallsNear } from "../terrain-near.ts";
import { type Table, type Wall, isSolid } from "../terrain.ts";
import { directionAcross, linePlaces, type Place, placeAt, type Stroke, TOUCHING } from "./places.ts";

export interface Manning {
  readonly table: Table;
  readonly stroke: Stroke;
  readonly figures: readonly Base[];
  /** Whether a base that is not one of `figures` stands in a place. */
  readonly isTaken: (place: Place) => boolean;
}

/** How far from the stroke a place may be. */
const NEAR: Cm = 8;
/** A stroke this close to a wall is on neither side of it. */
const ON_THE_WALL: Cm = 1;
/** The spacing of the places that are tried along a wall. */
const STEP: Cm = 0.25;

/** There may be fewer places than figures. */
export function wallPlaces(manning: Manning): Place[] {
  return manned(manning, (wall, length) => (isSolid(wall) ? Math.ceil(length / STEP) : 0));
}

/** One to a loophole or a window, or as many as can stand abreast at a long one. */
export function loopholePlaces(manning: Manning): Place[] {
  return manned(manning, ({ kind }, length, base) =>
    kind === "loophole" || kind === "window" ? Math.max(1, Math.floor(length / (base + TOUCHING))) : 0,
  );
}

type Spots = (wall: Wall, length: Cm, base: Cm) => number;

/** Each place of a line along the stroke goes to the nearest spot that is still free, from the middle outward. */
function manned(manning: Manning, spots: Spots): Place[] {
  const { stroke, figures } = manning;
  const line = linePlaces(stroke, figures, stroke.from);
  const span = { from: line[0]?.at ?? stroke.from, to: line.at(-1)?.at ?? stroke.to };
  const middle = between(stroke.from, stroke.to, 0.5);
  let free = [...new Set(line.map(({ base }) => base))].flatMap((base) =>
    spotsFor(manning, span, base, spots),
  );
  const places: Place[] = [];
  for (const { at, base } of line.toSorted((a, b) => distance(a.at, middle) - distance(b.at, middle))) {
    const suited = free.filter((spot) => spot.base === base);
    if (suited.length === 0) continue;
    const nearest = suited.reduce((a, b) => (distance(b.at, at) < distance(a.at, at) ? b : a));
    places.push(nearest);
    free = free.filter((spot) => gap(spot, nearest) >= 0);
  }
  return places;
}

function spotsFor(
  { table, stroke, figures, isTaken }: Manning,
  span: Stroke,
  base: Cm,
  spots: Spots,
): (Place & Base)[] {
  const middle = between(stroke.from, stroke.to, 0.5);
  const squad = centroid(figures.map(({ at }) => at));
  // The far side of a wall that runs between the stroke and a spot is another room.
  const isWalledOff = (at: Point): boolean => {
    const start = nearestPoint(at, stroke.from, stroke.to);
    return wallsBetween(table, start, at).some(
      (wall) => isSolid(wall) && distanceToSegment(start, wall.from, wall.to) > ON_THE_WALL,
    );
  };
  return wallsNear(table, boxAround([span.from, span.to], NEAR + base)).flatMap((wall) => {
    const length = distance(wall.from, wall.to);
    const count = length > 0 ? spots(wall, length, base) : 0;
    const isOnIt = Math.abs(sideOfLine(wall.from, wall.to, middle)) <= ON_THE_WALL * length;
    const inward = directionAcross(wall, isOnIt ? squad : middle);
    return Array.from({ length: count }, (_, index) =>
      step(between(wall.from, wall.to, (index + 0.5) / count), inward, base / 2 + TOUCHING),
    )
      .filter((at) => distanceToSegment(at, span.from, span.to) <= NEAR)
      .map((at) => ({ id: "", ...placeAt(at, base, inward + Math.PI) }))
      .filter((spot) => hasRoom(table, spot, []) && !isTaken(spot) && !isWalledOff(spot.at));
  });
}
