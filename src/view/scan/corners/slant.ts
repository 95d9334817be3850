import { sum } from "d3-array";
import { bearing } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { angleBetween, DEGREE } from "./line.ts";
import type { Size } from "../raster.ts";

/** An outline that covers a smaller share of the picture is something on the table. */
const MIN_COVER = 0.15;
/** Opposite sides this close to parallel belong to a drawing. A hand-held photo is less exact. */
const PARALLEL = 0.8 * DEGREE;
/** A side this close to horizontal or vertical counts as level. A scan may be skewed by this much. */
const LEVEL = 1.5 * DEGREE;
/** Opposite sides that converge by this much show perspective. A scan of warped paper stays below it. */
const PERSPECTIVE = 4 * DEGREE;
/** The rotation of a board photographed from above. Less suggests a scan, and more a building on a map. */
const ASKEW = { min: 2 * DEGREE, max: 15 * DEGREE };
/** How much of the picture such a board covers. Less may be a building, and more a map's own frame. */
const OVERHEAD_COVER = { min: 0.3, max: 0.8 };

/**
 * Whether four corners have the shape of a photographed table. A flat map's frame, rooms and buildings have
 * edges as good as any table's, and only their shape tells them apart.
 */
export function isSlanted(corners: Outline, { width, height }: Size): boolean {
  const directions = sidesOf(corners).map(([from, to]) => bearing(from, to));
  const [top = 0, right = 0, bottom = 0, left = 0] = directions;
  const convergence = Math.max(angleBetween(top, bottom), angleBetween(left, right));
  const tilts = directions.map((direction) => angleBetween(direction, 0, Math.PI / 2));
  const cover = areaOf(corners) / (width * height);

  // Three level sides are a frame or a room, even if a road or a shore closes it at an angle.
  const drawn = convergence < PARALLEL || tilts.filter((tilt) => tilt < LEVEL).length >= 3;
  if (drawn || cover < MIN_COVER) return false;
  return convergence >= PERSPECTIVE || (inRange(sum(tilts) / 4, ASKEW) && inRange(cover, OVERHEAD_COVER));
}

function inRange(value: number, { min, max }: { min: number; max: number }): boolean {
  return value >= min && value <= max;
}
