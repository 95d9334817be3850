/** Candidate destinations for a figure's move. */
import type { Base } from "../../rules/geometry/base.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { cutPath, endOf, type Path, startOf } from "../../rules/geometry/path.ts";
import {
  bearing,
  centroid,
  type Cm,
  distance,
  EPSILON,
  type Point,
  step,
  toward,
} from "../../rules/geometry/point.ts";
import { nearestPoint } from "../../rules/geometry/segment.ts";
import { againstWall } from "../../rules/geometry/snap.ts";
import { areasNear, wallsNear } from "../../rules/geometry/terrain-near.ts";
import { isBarrier, type Table, type Wall } from "../../rules/geometry/terrain.ts";
import type { NextHurdle } from "./route.ts";

/** Turns off the line to the goal, as the cosine and sine of so many degrees. */
const [AHEAD = [], BACK = []] = [
  [0, 15, -15, 35, -35, 60, -60],
  [90, -90, 135, -135, 180],
].map((turns) => turns.map((degrees) => step({ x: 0, y: 0 }, (degrees * Math.PI) / 180, 1)));
const ALL_ROUND = [...AHEAD, ...BACK];
/** Shares of a whole move. Difficult ground allows about two thirds of one, or half. */
const SHARES = [1, 0.66, 0.49, 0.25];
const WALLS_TRIED = 3;

/** Rings of spots round a figure, for a move that goes `left` at most and need not go less than `least`. */
export function openSpots({ at }: Base, goal: Point, least: Cm, left: Cm, allRound: boolean): Point[] {
  const { x, y } = step({ x: 0, y: 0 }, bearing(at, goal), 1);
  const spots: Point[] = [];
  for (const share of SHARES) {
    const length = share * left;
    if (length <= least) break;
    for (const turn of allRound ? ALL_ROUND : AHEAD)
      spots.push({
        x: at.x + length * (x * turn.x - y * turn.y),
        y: at.y + length * (x * turn.y + y * turn.x),
      });
  }
  return spots;
}

/** The first parts of a way that a move could take: shares of the move, up to the next hurdle, and just over it. */
export function stretchesOf(
  way: Path | undefined,
  hurdle: NextHurdle | undefined,
  least: Cm,
  left: Cm,
): Path[] {
  if (!way) return [];
  const whole = cutPath(way, left);
  const stretches = SHARES.filter((share) => share * left > least).map((share) =>
    cutPath(whole, share * left - EPSILON),
  );
  const atHurdle = hurdle ? [hurdle.upTo, ...hurdle.beyond.map((at) => [...hurdle.upTo, at])] : [];
  return [...stretches, ...atHurdle.filter((path) => distance(startOf(path), endOf(path)) <= left)];
}

/** Against either side of the nearest barriers, and in cover. */
export function shelteredSpots(table: Table, figure: Base, reach: Cm): Point[] {
  const box = boxAround([figure.at], reach);
  const walls = wallsNear(table, box)
    .filter(isBarrier)
    .map((wall) => ({ wall, nearest: nearestPoint(figure.at, wall.from, wall.to) }))
    .sort((a, b) => distance(figure.at, a.nearest) - distance(figure.at, b.nearest))
    .slice(0, WALLS_TRIED);
  const covers = areasNear(table, box).filter(
    ({ cover, ground }) => cover !== "none" && ground !== "impassable",
  );
  return [
    ...walls.flatMap(({ wall, nearest }) => spotsAt(wall, nearest, figure)),
    ...covers.flatMap(({ outline }) => {
      const middle = centroid(outline);
      return [middle, toward(middle, figure.at, figure.base)];
    }),
  ].filter((spot) => distance(figure.at, spot) <= reach);
}

function spotsAt(wall: Wall, nearest: Point, figure: Base): Point[] {
  const along = bearing(wall.from, wall.to);
  return [1, -1].flatMap((side) => {
    const beside = toward(nearest, figure.at, side * figure.base);
    return [0, 1, -1, 2, -2].map((bases) =>
      againstWall(figure, wall, step(beside, along, 1.1 * bases * figure.base)),
    );
  });
}
