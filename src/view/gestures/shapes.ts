/** The outlines that the drawing tools make. */
import { EndType, inflatePathsD, JoinType } from "clipper2-ts";
import { least } from "d3-array";
import { cutHoles } from "../../rules/geometry/holes.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { endOf, lengthOf, startOf } from "../../rules/geometry/path.ts";
import {
  bearing,
  centroid,
  type Cm,
  distance,
  type Point,
  roundedPoint,
  step,
} from "../../rules/geometry/point.ts";
import { areaOf, type Outline } from "../../rules/geometry/polygon.ts";
import { times } from "../art/svg.ts";

const OVAL_CORNERS = 20;

export function rectangleBetween(points: readonly Point[]): Outline {
  const { left, top, right, bottom } = boxAround(points);
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function ovalBetween(points: readonly Point[]): Outline {
  const { left, top, right, bottom } = boxAround(points);
  return times(OVAL_CORNERS, (corner) => {
    const { x, y } = step({ x: 1, y: 1 }, (2 * Math.PI * corner) / OVAL_CORNERS, 1);
    return roundedPoint({ x: left + (x * (right - left)) / 2, y: top + (y * (bottom - top)) / 2 });
  });
}

/** Returns the outline of a line with a width. A closed line, such as a moat, has a hole in its middle. */
export function stripAlong(line: readonly Point[], width: Cm): Outline {
  const isLoop = line.length > 2 && distance(startOf(line), endOf(line)) === 0;
  const [outer = [], ...holes] = inflatePathsD(
    [[...line]],
    width / 2,
    JoinType.Miter,
    isLoop ? EndType.Joined : EndType.Butt,
  )
    .map((ring) => ring.map(roundedPoint))
    .sort((a, b) => areaOf(b) - areaOf(a));
  return cutHoles(outer, holes);
}

/** Returns a rectangle in place of a nearly straight stroke, which was meant as a drag from corner to corner. */
export function tidiedOutline(outline: Outline): Outline {
  const box = rectangleBetween(outline);
  return areaOf(outline) < areaOf(box) / 8 &&
    distance(startOf(outline), endOf(outline)) > lengthOf(outline) * 0.8
    ? box
    : outline;
}

export function turnedAbout(centre: Point, point: Point, degrees: number): Point {
  return roundedPoint(
    step(centre, bearing(centre, point) + (degrees * Math.PI) / 180, distance(centre, point)),
  );
}

/** Returns the point that is nearest to the centre of them all. */
export function middleOf(points: readonly Point[]): Point | undefined {
  const centre = centroid(points);
  return least(points, (point) => distance(point, centre));
}
