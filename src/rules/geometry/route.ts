/** Finds a base's way round other bases, walls and impassable ground. */
import FlatQueue from "flatqueue";
import simplify from "simplify-js";
import { type Base, gap } from "./base.ts";
import { Crowd } from "./formation.ts";
import { hasRoom, obstruction, type Obstruction, occupant } from "./passage.ts";
import type { Path } from "./path.ts";
import { type Cm, distance, EPSILON, type Point, step, within } from "./point.ts";
import type { Outline } from "./polygon.ts";
import { distanceToSegment } from "./segment.ts";
import type { Table, Wall } from "./terrain.ts";

export interface RouteRequest {
  readonly table: Table;
  readonly mover: Base;
  /** The bases to go round. To give one a wide berth, pass it with a larger base. */
  readonly others: readonly Base[];
  /** Any of these will do. */
  readonly goals: readonly Point[];
  /** Longer ways are not looked for, which makes the search much quicker. */
  readonly limit?: Cm;
  /** The barriers that the base steps over freely. */
  readonly goesOver?: (wall: Wall) => boolean;
}

/** A point where a route may turn or end. */
interface Waypoint {
  readonly at: Point;
  /** What it goes round. The start and the goals go round nothing. */
  readonly pivot: Point | undefined;
  /** The straight-line distance to the nearest goal. */
  readonly toGo: Cm;
  state: "new" | "open" | "closed";
  gone: Cm;
  previous: Waypoint | undefined;
}

/** A route goes round a circle by the corners of a polygon with this many sides. */
const CORNERS = 12;
const HALF_TURN = Math.PI / CORNERS;
/** A search gives up after considering this many legs, so that no table can stall it. */
const MAX_LEGS = 60_000;
const MAX_CHECKS = 3000;
/** An outline with more corners than this is simplified to this tolerance, and given that much more clearance. */
const FINE_OUTLINE = { corners: 32, tolerance: 0.2 };

/** The shortest way to any of the goals, to within a few parts in a hundred. */
export function findRoute(request: RouteRequest): Path | undefined {
  return new Search(request).run();
}

/** A lazy A* search: an obstacle is added only when a leg hits it, so distant ones cost nothing. */
class Search {
  readonly #limit: Cm;
  readonly #crowd: Crowd;
  readonly #goals: readonly Point[];
  readonly #reached: Waypoint[] = [];
  readonly #waypoints: Waypoint[] = [];
  readonly #met = new Set<object | string>();
  readonly #legs = new FlatQueue<readonly [from: Waypoint, to: Waypoint]>();
  #legsConsidered = 0;

  constructor(private readonly request: RouteRequest) {
    const { table, mover, others, goals, limit = Infinity } = request;
    this.#limit = limit;
    this.#crowd = new Crowd(others.filter((other) => other.id !== mover.id && gap(mover, other) < limit));
    this.#goals = goals.filter((at) => {
      const there = { id: mover.id, at, base: mover.base };
      return within(distance(mover.at, at), limit) && hasRoom(table, there, this.#crowd.near(there));
    });
  }

  run(): Path | undefined {
    const { table, mover, goesOver } = this.request;
    const onGoal = this.#goals.find((goal) => distance(mover.at, goal) === 0);
    if (onGoal) return [mover.at, onGoal];
    for (const goal of this.#goals) this.addWaypoint(goal);
    this.reach({ at: mover.at, pivot: undefined, toGo: 0, state: "closed", gone: 0, previous: undefined });
    for (let checks = 0; checks < MAX_CHECKS && this.#legsConsidered < MAX_LEGS;) {
      const [from, to] = this.#legs.pop() ?? [];
      if (!from || !to) break;
      if (!this.isOpen(to)) continue;
      checks++;
      const path = [from.at, to.at];
      const others = this.#crowd.along(path, mover.base / 2);
      const blocker = obstruction({ table, mover, others, path, goesOver });
      if (blocker) {
        this.addObstacle(blocker, others, to.at, from.at);
        continue;
      }
      Object.assign(to, { state: "closed", gone: from.gone + distance(from.at, to.at), previous: from });
      if (!to.pivot) return pathTo(to);
      this.reach(to);
    }
    return undefined;
  }

  /** Returns true if the base fits at a waypoint. If it does not, whatever is in the way is added as an obstacle. */
  private isOpen(stop: Waypoint): boolean {
    if (stop.state !== "new") return stop.state === "open";
    const there = { id: this.request.mover.id, at: stop.at, base: this.request.mover.base };
    const others = this.#crowd.near(there);
    const blocker = occupant(this.request.table, there, others);
    stop.state = blocker ? "closed" : "open";
    if (blocker) this.addObstacle(blocker, others, stop.at, stop.at);
    return !blocker;
  }

  private addObstacle(blocker: Obstruction, others: readonly Base[], to: Point, from: Point): void {
    if (blocker.kind === "base") {
      // Bases that stand for zones share an empty id.
      for (const other of others)
        if (
          other.id === blocker.id &&
          distanceToSegment(other.at, from, to) < (other.base + this.request.mover.base) / 2
        )
          this.addWaypointsRound(other, other.at, other.base);
    } else if (blocker.kind === "impassable") {
      const { corners, clearance } = cornersOf(blocker.area.outline);
      for (const at of corners) this.addWaypointsRound(at, at, 2 * clearance);
    } else if (blocker.kind !== "edge") {
      for (const at of [blocker.wall.from, blocker.wall.to]) this.addWaypointsRound(`${at.x} ${at.y}`, at, 0);
    }
  }

  private addWaypointsRound(key: object | string, pivot: Point, size: Cm): void {
    if (this.#met.has(key)) return;
    this.#met.add(key);
    for (const at of waypointsRound(pivot, this.request.mover.base + size)) this.addWaypoint(at, pivot);
  }

  private addWaypoint(at: Point, pivot?: Point): void {
    const toGo = pivot
      ? this.#goals.reduce((least, goal) => Math.min(least, distance(at, goal)), Infinity)
      : 0;
    if (!within(distance(this.request.mover.at, at) + toGo, this.#limit)) return;
    const stop: Waypoint = {
      at,
      pivot,
      toGo,
      state: pivot ? "new" : "open",
      gone: Infinity,
      previous: undefined,
    };
    this.#waypoints.push(stop);
    for (const from of this.#reached) this.queueLeg(from, stop);
  }

  private reach(stop: Waypoint): void {
    this.#reached.push(stop);
    for (const to of this.#waypoints) if (to.state !== "closed") this.queueLeg(stop, to);
  }

  private queueLeg(from: Waypoint, to: Waypoint): void {
    this.#legsConsidered++;
    const whole = from.gone + distance(from.at, to.at) + to.toGo;
    if (within(whole, this.#limit) && isTangent(from, to.at) && isTangent(to, from.at))
      this.#legs.push([from, to], whole);
  }
}

/** The corners of the polygon about a circle of this width. */
function waypointsRound(pivot: Point, width: Cm): Point[] {
  const radius = width / 2 / Math.cos(HALF_TURN) + EPSILON;
  return Array.from({ length: CORNERS }, (_, turn) => step(pivot, 2 * turn * HALF_TURN, radius));
}

const cornerCache = new WeakMap<Outline, Outline>();

function cornersOf(outline: Outline): { corners: Outline; clearance: Cm } {
  if (outline.length <= FINE_OUTLINE.corners) return { corners: outline, clearance: 0 };
  const corners = cornerCache.get(outline) ?? simplify([...outline], FINE_OUTLINE.tolerance, true);
  cornerCache.set(outline, corners);
  return { corners, clearance: FINE_OUTLINE.tolerance };
}

const avoidingCache = new WeakMap<Table, Table>();

/** The table with all difficult ground made impassable. */
export function avoidingDifficultGround(table: Table): Table {
  let easy = avoidingCache.get(table);
  if (!easy) {
    const areas = table.areas.map((area) =>
      area.ground === "difficult" ? { ...area, ground: "impassable" as const } : area,
    );
    avoidingCache.set(table, (easy = { ...table, areas }));
  }
  return easy;
}

function pathTo({ at, previous }: Waypoint): Path {
  return previous ? [...pathTo(previous), at] : [at];
}

/** Returns true if a leg is roughly tangent to the waypoint's obstacle. A shortest route has no other legs. */
function isTangent({ at, pivot }: Waypoint, other: Point): boolean {
  if (!pivot) return true;
  const [radius, length] = [distance(at, pivot), distance(at, other)];
  const inward = (pivot.x - at.x) * (other.x - at.x) + (pivot.y - at.y) * (other.y - at.y);
  // A start or a goal that touches the obstacle is inside its polygon, and has no tangent.
  return Math.abs(inward) <= Math.sin(2 * HALF_TURN) * radius * length || distance(pivot, other) < radius;
}
