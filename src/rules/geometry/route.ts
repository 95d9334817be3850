/** Finds a base's way round other bases, walls and impassable ground. */
import { type Base, gap } from "./base.ts";
import { areasNear, boxAround, wallsNear } from "./nearby.ts";
import { hasRoom, obstruction } from "./passage.ts";
import type { Path } from "./path.ts";
import { type Cm, distance, HAIR, type Point, step, within } from "./point.ts";
import { isBarrier, stopsFigures, type Table } from "./terrain.ts";

export interface Journey {
  readonly table: Table;
  readonly mover: Base;
  /** The bases to go round. To give one a wide berth, pass it with a larger base. */
  readonly others: readonly Base[];
  /** Any of these will do. */
  readonly goals: readonly Point[];
  /** Longer ways are not looked for, which makes the search much quicker. */
  readonly limit?: Cm;
}

/** A place that a way may turn at or end in. */
interface Stop {
  readonly at: Point;
  /** What it goes round. The start and the goals go round nothing. */
  readonly pivot: Point | undefined;
  /** As the crow flies, to the nearest goal. */
  readonly toGo: Cm;
  gone: Cm;
  previous: Stop | undefined;
}

/** A round obstacle is skirted by way of the corners of a polygon drawn about it. */
const CORNERS = 12;
const HALF_TURN = Math.PI / CORNERS;

/** The shortest way to any of the goals, to within a few parts in a hundred. It crosses no low wall. */
export function findRoute(journey: Journey): Path | undefined {
  const { table, mover, limit = Infinity } = journey;
  const { id, base } = mover;
  // Bare copies, all of one shape, are much quicker to go over again and again than whole figures.
  const near = journey.others
    .filter((other) => other.id !== id && gap(mover, other) < limit)
    .map((other) => ({ id: other.id, at: other.at, base: other.base }));
  const goals = journey.goals.filter(
    (at) => within(distance(mover.at, at), limit) && hasRoom(table, { id, at, base }, near),
  );
  const toGo = (at: Point): Cm =>
    goals.reduce((least, goal) => Math.min(least, distance(at, goal)), Infinity);

  const isOnTheWay = (at: Point, slack: Cm): boolean =>
    within(distance(mover.at, at) + toGo(at), limit + slack);
  const others = near.filter((other) => isOnTheWay(other.at, base + other.base));
  const isClear = (from: Point, to: Point): boolean =>
    !obstruction({ table, mover, others, path: [from, to] });

  const nearest = goals.find((goal) => distance(mover.at, goal) === toGo(mover.at));
  if (!nearest) return undefined;
  if (isClear(mover.at, nearest)) return [mover.at, nearest];

  const stopAt = (at: Point, pivot?: Point): Stop => ({
    at,
    pivot,
    toGo: toGo(at),
    gone: Infinity,
    previous: undefined,
  });
  const stops = new Set(goals.map((at) => stopAt(at)));
  for (const { at: pivot, radius } of pivots(journey, others)) {
    for (let turn = 0; turn < CORNERS && isOnTheWay(pivot, 2 * radius); turn++) {
      const at = step(pivot, 2 * turn * HALF_TURN, radius);
      if (isOnTheWay(at, 0) && hasRoom(table, { id, at, base }, others)) stops.add(stopAt(at, pivot));
    }
  }
  return search({ ...stopAt(mover.at), gone: 0 }, stops, limit, isClear);
}

const knownEasyGoing = new WeakMap<Table, Table>();

/** The table as it looks to someone who keeps out of difficult ground. */
export function shunningDifficultGround(table: Table): Table {
  let easy = knownEasyGoing.get(table);
  if (!easy) {
    const areas = table.areas.map((area) =>
      area.ground === "difficult" ? { ...area, ground: "impassable" as const } : area,
    );
    knownEasyGoing.set(table, (easy = { ...table, areas }));
  }
  return easy;
}

/** A*: always goes on from the stop that promises the shortest whole way. */
function search(
  start: Stop,
  open: Set<Stop>,
  limit: Cm,
  isClear: (from: Point, to: Point) => boolean,
): Path | undefined {
  for (let here: Stop | undefined = start; here; here = mostPromising(open)) {
    if (here.toGo === 0) return wayTo(here);
    open.delete(here);
    for (const next of open) {
      const gone = here.gone + distance(here.at, next.at);
      if (gone >= next.gone || !within(gone + next.toGo, limit)) continue;
      if (grazes(here, next.at) && grazes(next, here.at) && isClear(here.at, next.at)) {
        next.gone = gone;
        next.previous = here;
      }
    }
  }
  return undefined;
}

function mostPromising(open: ReadonlySet<Stop>): Stop | undefined {
  let best: Stop | undefined;
  for (const stop of open) {
    if (stop.gone + stop.toGo < (best ? best.gone + best.toGo : Infinity)) best = stop;
  }
  return best;
}

function wayTo({ at, previous }: Stop): Path {
  return previous ? [...wayTo(previous), at] : [at];
}

/** A shortest way only grazes what it turns round, so most pairs of stops need not be tried. */
function grazes({ at, pivot }: Stop, other: Point): boolean {
  if (!pivot) return true;
  const [radius, length] = [distance(at, pivot), distance(at, other)];
  const inward = (pivot.x - at.x) * (other.x - at.x) + (pivot.y - at.y) * (other.y - at.y);
  // A start or a goal that touches the obstacle lies inside its polygon, where no way can graze.
  return Math.abs(inward) <= Math.sin(2 * HALF_TURN) * radius * length || distance(pivot, other) < radius;
}

/** What a way may have to go round, each with the radius of the polygon about it. */
function pivots(
  { table, mover, limit = Infinity }: Journey,
  others: readonly Base[],
): { at: Point; radius: Cm }[] {
  const box = boxAround([mover.at], Math.min(limit, table.width + table.height) + mover.base);
  const wallEnds = wallsNear(table, box)
    .filter((wall) => stopsFigures(wall) || isBarrier(wall))
    .flatMap(({ from, to }) => [from, to]);
  const areaCorners = areasNear(table, box).flatMap(({ ground, outline }) =>
    ground === "impassable" ? outline : [],
  );
  const points = new Map([...wallEnds, ...areaCorners].map((at) => [`${at.x} ${at.y}`, { at, base: 0 }]));

  return [...others, ...points.values()].map(({ at, base }) => ({
    at,
    radius: (mover.base + base) / 2 / Math.cos(HALF_TURN) + HAIR,
  }));
}
