/** Cuts doors, doorways, windows and loopholes into walls, and walls them up again. */
import { least } from "d3-array";
import { boxAround, boxAt } from "./nearby.ts";
import { tableWith, tableWithout } from "./parts.ts";
import { endOf, type Leg, legsOf, lengthOf, type Path, startOf } from "./path.ts";
import { bearing, between, type Cm, distance, type Point, roundedPoint, toward } from "./point.ts";
import { distanceToSegment, nearestPoint, nearestShare } from "./segment.ts";
import { builtWallsNear } from "./terrain-near.ts";
import type { Table, Wall } from "./terrain.ts";

/** Ends this close together are joined. */
export const JOINT: Cm = 0.05;
/** An opening that is drawn this near to a wall, and roughly along it, is meant to be in it. */
const NEAR: Cm = 1;
/** The cosine of the sharpest bend that is still one run of wall, and not a corner. */
const GENTLE = Math.cos((50 * Math.PI) / 180);

export function isOpening({ kind, door }: Pick<Wall, "kind" | "door">): boolean {
  return door !== undefined || kind === "doorway" || kind === "window" || kind === "loophole";
}

/** The nearest wall within reach that has, or can have, an opening. */
export function wallAt(
  table: Table,
  at: Point,
  reach: Cm,
  suits?: (wall: Wall) => boolean,
): Wall | undefined {
  const apart = ({ from, to }: Wall): Cm => distanceToSegment(at, from, to);
  const near = builtWallsNear(table, boxAt(at, reach));
  return least(
    near.filter((wall) => wall.kind !== "cliff" && apart(wall) <= reach && suits?.(wall) !== false),
    apart,
  );
}

function alignment([a, b]: Leg, [c, d]: Leg): number {
  return Math.cos(bearing(a, b) - bearing(c, d));
}

/** The corners that a run of solid wall passes beyond the end of a leg, for at least a length if it goes so far. */
function runBeyond(table: Table, leg: Leg, length: Cm): Point[] {
  const corners: Point[] = [];
  for (let [last, left] = [leg, length]; left > 0; left -= distance(...last)) {
    const [previous, end] = [last, last[1]];
    const next = builtWallsNear(table, boxAt(end, JOINT))
      .filter((wall) => wall.kind !== "cliff" && !isOpening(wall))
      .flatMap(({ from, to }): Leg[] => [
        [from, to],
        [to, from],
      ])
      .find(
        (way) =>
          distance(way[0], end) <= JOINT &&
          distance(way[1], end) > JOINT &&
          alignment(previous, way) > GENTLE,
      );
    if (!next) break;
    corners.push(next[1]);
    last = next;
  }
  return corners;
}

function pointAlong(path: Path, length: Cm): Point {
  let left = length;
  for (const leg of legsOf(path)) {
    if (left <= distance(...leg)) return roundedPoint(toward(...leg, left));
    left -= distance(...leg);
  }
  return endOf(path);
}

/** The stretch of wall that an opening of a width takes, as near to a point as corners and other openings allow. */
function spanOn(table: Table, { from, to }: Wall, at: Point, width: Cm): Path {
  const before = [...runBeyond(table, [to, from], width).reverse(), from];
  const run = [...before, to, ...runBeyond(table, [from, to], width)];
  const middle = lengthOf(before) + distance(from, nearestPoint(at, from, to));
  const start = Math.max(0, Math.min(middle - width / 2, lengthOf(run) - width));
  const end = Math.min(start + width, lengthOf(run));
  const bends = run.filter((_, index) => {
    const along = lengthOf(run.slice(0, index + 1));
    return along > start + 2 * JOINT && along < end - 2 * JOINT;
  });
  return [pointAlong(run, start), ...bends, pointAlong(run, end)];
}

/** What is left of a wall beside a straight cut, or `undefined` if the cut is not in it. */
function remainsOf([from, to]: Leg, span: Leg, reach: Cm): Leg[] | undefined {
  const slant = alignment([from, to], span);
  const [first, last] = slant > 0 ? span : [span[1], span[0]];
  const [start, end] = [nearestPoint(first, from, to), nearestPoint(last, from, to)];
  const isNear = (at: Point): boolean => distanceToSegment(at, ...span) <= reach;
  const isWithin = (at: Point): boolean => nearestShare(at, ...span) % 1 > 0;
  // A traced wall is jagged, so a piece that lies wholly in the opening goes, whichever way it points.
  if ([from, to].every((at) => isNear(at) && isWithin(at))) return [];
  if (Math.abs(slant) < GENTLE || distance(start, end) <= JOINT || !isNear(start) || !isNear(end))
    return undefined;
  const joined = (cut: Point, jamb: Point): Point =>
    distance(cut, jamb) <= JOINT ? jamb : roundedPoint(cut);
  const remains: Leg[] = [
    [from, joined(start, first)],
    [joined(end, last), to],
  ];
  return remains.filter((leg) => distance(...leg) > JOINT / 2);
}

/**
 * Adds an opening, and cuts away the walls along it. It takes their height, their look and their building. In a
 * curved wall, `bends` are the corners that it cuts off.
 */
export function withOpening(table: Table, opening: Wall, newId: () => string, bends: Path = []): Table {
  const isAlong = ({ from, to }: Wall): boolean =>
    Math.abs(alignment([from, to], [opening.from, opening.to])) >= GENTLE;
  const snapped = (end: Point): Point => {
    const wall = bends.length > 0 ? wallAt(table, end, JOINT) : wallAt(table, end, NEAR, isAlong);
    if (!wall) return end;
    const at =
      distanceToSegment(end, wall.from, wall.to) <= JOINT
        ? end
        : roundedPoint(nearestPoint(end, wall.from, wall.to));
    // Beside a joint it takes the joint itself, so that no chink is left to see through.
    return [wall.from, wall.to].find((joint) => distance(joint, at) <= 2 * JOINT) ?? at;
  };
  const [from, to] = [snapped(opening.from), snapped(opening.to)];
  const path = [from, ...bends, to];
  const reach = bends.every((bend) => distanceToSegment(bend, from, to) <= JOINT) ? NEAR : JOINT;
  const cuts = builtWallsNear(table, boxAround(path, NEAR)).flatMap((wall) => {
    const whole: Leg = [wall.from, wall.to];
    const remains = legsOf(path).reduce(
      (left, span) => left.flatMap((leg) => remainsOf(leg, span, reach) ?? [leg]),
      [whole],
    );
    return wall.kind === "cliff" || remains[0] === whole ? [] : { wall, remains };
  });
  const host = least(cuts, ({ wall }) =>
    distanceToSegment(between(from, to, 1 / 2), wall.from, wall.to),
  )?.wall;
  if (!host) return tableWith(table, [opening]);

  const gone = new Set(cuts.flatMap(({ wall, remains }) => (remains.length > 0 ? [] : wall)));
  const { height, look, width, partOf } = host;
  return tableWith({ ...table, walls: table.walls.filter((wall) => !gone.has(wall)) }, [
    ...cuts.flatMap(({ wall, remains }) =>
      remains.map((leg, index) => ({
        ...wall,
        id: index === 0 ? wall.id : newId(),
        from: leg[0],
        to: leg[1],
      })),
    ),
    { ...opening, from, to, height, look, width, ...(partOf !== undefined && { partOf }) },
  ]);
}

/** Fills an opening with wall like that beside it. One that is in no wall or building is only removed. */
export function walledUp(table: Table, opening: Wall, newId: () => string): Table {
  const { id, from, to, height, width, look, partOf } = opening;
  const without = tableWithout(table, id);
  const isInLine = (wall: Wall): boolean =>
    !isOpening(wall) && Math.abs(alignment([from, to], [wall.from, wall.to])) >= GENTLE;
  const beside = wallAt(without, from, JOINT, isInLine) ?? wallAt(without, to, JOINT, isInLine);
  if (beside) return tableWith(without, [{ ...beside, id: newId(), from, to }]);
  if (partOf === undefined && !wallAt(without, from, JOINT) && !wallAt(without, to, JOINT)) return without;
  const plain = { kind: "tall", height, width, look, climbable: false } as const;
  return tableWith(without, [{ ...plain, id: newId(), from, to, ...(partOf !== undefined && { partOf }) }]);
}

/**
 * Cuts an opening of a width in the wall at a point, in place of any opening that is there. Returns `undefined`
 * if there is no wall within reach.
 */
export function cutAt(
  table: Table,
  opening: Omit<Wall, "from" | "to">,
  { at, reach, width }: { at: Point; reach: Cm; width: Cm },
  newId: () => string,
): Table | undefined {
  const clicked = wallAt(table, at, reach);
  if (!clicked) return undefined;
  const old = isOpening(clicked) ? clicked : undefined;
  const solid = old ? walledUp(table, old, newId) : table;
  const middle = old ? between(old.from, old.to, 1 / 2) : at;
  const span = spanOn(solid, wallAt(solid, middle, reach) ?? clicked, middle, width);
  return withOpening(solid, { ...opening, from: startOf(span), to: endOf(span) }, newId, span.slice(1, -1));
}
