/** Where a table lies in a photo. */
import type { Leg } from "../../rules/geometry/path.ts";
import { between, centroid, distance, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { areaOf, type Outline, sidesOf } from "../../rules/geometry/polygon.ts";
import { distanceToSegment, nearestShare } from "../../rules/geometry/segment.ts";
import { times } from "../art/svg.ts";
import { Colours, type Raster } from "./colours.ts";

/** From the top left, clockwise, as shares of the picture's width and height. */
export type Corners = readonly Point[];

export const WHOLE: Corners = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

const LEAST_SHARE = 0.2;
/** How much the patch and its four straight sides may differ in area. */
const MISFIT = 0.05;
const LEAST_CONTRAST = 0.05;

/** The largest patch that is unlike the picture's border, if it has four straight sides. If not, the whole picture. */
export function guessCorners(pixels: Raster): Corners {
  const colours = new Colours(pixels, 1);
  const { width, height } = colours;
  const border = sidesOf(WHOLE).flatMap((side) => times(50, (index) => between(...side, index / 50)));
  const values = colours.unlikeness(colours.at(border.map(({ x, y }) => ({ x: x * width, y: y * height }))));
  const middle = times(
    400,
    (index) =>
      values[
        Math.floor(height * (0.3 + Math.floor(index / 20) / 50)) * width +
          Math.floor(width * (0.3 + (index % 20) / 50))
      ] ?? 0,
  );
  const contrast = middle.sort((a, b) => a - b)[middle.length / 2] ?? 0;
  const [patch] = colours.patches(values, contrast / 2).sort((a, b) => areaOf(b) - areaOf(a));
  if (!patch || contrast < LEAST_CONTRAST || areaOf(patch) < LEAST_SHARE * width * height) return WHOLE;

  const rough = WHOLE.map(({ x, y }) => {
    const outward = (point: Point): number => (x - 0.5) * point.x + (y - 0.5) * point.y;
    return patch.reduce((best, point) => (outward(point) > outward(best) ? point : best));
  });
  // Blur rounds the corners off, so they are found again where the sides meet.
  const sides = sidesOf(rough).map((side) => fittedSide(patch, side));
  const corners = sides.map((side, index) => meetingOfLines(sides.at(index - 1) ?? side, side));
  if (!(Math.abs(areaOf(corners) / areaOf(patch) - 1) < MISFIT)) return WHOLE;
  return corners.map(({ x, y }) => ({
    x: Math.max(0, Math.min(1, x / width)),
    y: Math.max(0, Math.min(1, y / height)),
  }));
}

/** The line through the middles of the two halves of a side, without its ends. */
function fittedSide(patch: Outline, [from, to]: Leg): Leg {
  const near = patch.filter((point) => distanceToSegment(point, from, to) < 0.02 * distance(from, to));
  const part = (least: number, most: number): Point =>
    centroid(
      near.filter((point) => nearestShare(point, from, to) > least && nearestShare(point, from, to) < most),
    );
  return [part(0.05, 0.4), part(0.6, 0.95)];
}

function meetingOfLines([a, b]: Leg, [c, d]: Leg): Point {
  const [before, after] = [sideOfLine(c, d, a), sideOfLine(c, d, b)];
  return between(a, b, before / (before - after));
}

/** Handles that have been dragged across each other outline no table. */
export function isConvex(corners: Corners): boolean {
  return sidesOf(corners).every(
    ([from, to], index) => sideOfLine(from, to, corners[(index + 2) % corners.length] ?? from) > 0,
  );
}
