/** Where the name of a region may go. The layout chooses among these places. */
import { sort } from "d3-array";
import { cutPath, endOf, type Leg, lengthOf } from "../../rules/geometry/path.ts";
import { type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import { type Outline, sidesOf } from "../../rules/geometry/polygon.ts";
import type { Region } from "../../rules/ways/region.ts";
import { closed } from "./ink.ts";
import type { Label } from "./label-layout.ts";
import { hatchingOf, ringsOf } from "./region-marks.ts";

const POINTS_ON_RING = 32;
const MAX_PATCHES = 3;

/** On a region's outline, and off other regions. The topmost point is best, being clear of most lines of fire. */
export function labelOn(
  { outlines: [ring] }: Region,
  text: string,
  others: readonly Region[],
  spacing: Cm,
): Label[] {
  const [at, ...elsewhere] = sort(ring ? pointsOn(ring) : [], ({ y }) => y);
  return at ? [{ text, at, elsewhere, tie: "on", clearOf: [linesOver(others, spacing)] }] : [];
}

/** Beside a region that it would hide, on the side away from a figure, and off other regions if it can be. */
export function labelBeside(
  region: Region,
  text: string,
  awayFrom: Point,
  others: readonly Region[],
  spacing: Cm,
): Label[] {
  const [at, ...elsewhere] = region.outlines
    .slice(0, MAX_PATCHES)
    .flatMap((ring) => sort(pointsOn(ring), (point) => -distance(point, awayFrom)));
  const clearOf = [linesOver([region], spacing), linesOver(others, spacing)];
  return at ? [{ text, at, elsewhere, tie: "beside", clearOf }] : [];
}

function pointsOn(ring: Outline): Point[] {
  const path = closed(ring);
  const apart = lengthOf(path) / POINTS_ON_RING;
  return Array.from({ length: POINTS_ON_RING }, (_, index) => endOf(cutPath(path, index * apart)));
}

/** No label fits between these lines, so one that crosses none is off the regions. */
function linesOver(regions: readonly Region[], spacing: Cm): Leg[] {
  return regions.flatMap((region) => [...ringsOf(region).flatMap(sidesOf), ...hatchingOf(region, spacing)]);
}
