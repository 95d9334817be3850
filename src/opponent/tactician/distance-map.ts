/** Travel distances, which go round obstacles and count the cost of difficult ground. */
import { type Path, lengthOf } from "../../rules/geometry/path.ts";
import { type Base, wallsBetween } from "../../rules/geometry/base.ts";
import { areasAt, difficultGroundOn } from "../../rules/geometry/ground.ts";
import { boxAround } from "../../rules/geometry/nearby.ts";
import { hasRoom, isInSameGround, obstruction } from "../../rules/geometry/passage.ts";
import { type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import { findWay } from "../../rules/ways/way.ts";
import { wallsNear } from "../../rules/geometry/terrain-near.ts";
import { stopsFigures, type Table } from "../../rules/geometry/terrain.ts";
import type { TerrainCosts } from "../tactics.ts";

const FINEST_CELL: Cm = 2;
const MAX_CELLS = 5000;
const MAX_CACHED_GOALS = 64;
/** The cost factor for a cell in which a base would brush against terrain. */
const CRAMPED_COST = 3;
const NEIGHBOURS = [-1, 0, 1].flatMap((across) => [-1, 0, 1].map((down) => ({ across, down })));

/** The table in square cells, with the cost of stepping from each to those round it. */
class Grid {
  readonly #cell: Cm;
  readonly #columns: number;
  readonly #rows: number;
  readonly #steps: { to: number; cost: Cm }[][];
  readonly #centres: readonly Point[];
  readonly #nearWall: boolean[];
  readonly #distanceCache = new Map<number, Float64Array>();

  constructor(
    private readonly table: Table,
    base: Cm,
    terrainCosts: TerrainCosts,
  ) {
    this.#cell = Math.max(FINEST_CELL, Math.sqrt((table.width * table.height) / MAX_CELLS));
    this.#columns = Math.ceil(table.width / this.#cell);
    this.#rows = Math.ceil(table.height / this.#cell);
    const centres = Array.from({ length: this.#columns * this.#rows }, (_, cell) => this.centreOf(cell));
    this.#centres = centres;
    const hard = { ...table, walls: table.walls.filter(stopsFigures) };
    const rates = centres.map((at) => this.rateAt(hard, { id: "", at, base }, terrainCosts));
    this.#nearWall = centres.map((at) => wallsNear(table, boxAround([at], 2 * this.#cell)).length > 0);
    this.#steps = centres.map((from, cell) =>
      this.cellsRound(from).flatMap((to) => {
        const walls = this.#nearWall[cell] ? wallsBetween(table, from, this.centreOf(to)) : [];
        const wallCost = Math.max(0, ...walls.map((wall) => terrainCosts.wallCost(wall)));
        const cost = wallCost + distance(from, this.centreOf(to)) * (rates[to] ?? Infinity);
        return to !== cell && cost < Infinity ? { to, cost } : [];
      }),
    );
  }

  /** Returns a function that gives the travel distance to the goal, or Infinity if there is no route. */
  distanceTo(goal: Point): (from: Point) => Cm {
    const [end = 0] = this.cellsRound(goal, [{ across: 0, down: 0 }]);
    const distances = this.#distanceCache.get(end) ?? this.distancesFrom(end);
    return (from) => {
      let least = Infinity;
      for (const cell of this.cellsRound(from)) {
        const centre = this.#centres[cell] as Point;
        const length = (distances[cell] ?? Infinity) + distance(from, centre);
        if (length < least && (!this.#nearWall[cell] || wallsBetween(this.table, from, centre).length === 0))
          least = length;
      }
      return least;
    };
  }

  /** The distance from every cell to `end`. A cell is queued again whenever a shorter route to it is found. */
  private distancesFrom(end: number): Float64Array {
    const distances = new Float64Array(this.#steps.length).fill(Infinity);
    const isWaiting = new Uint8Array(distances.length);
    const waiting = [end];
    distances[end] = 0;
    for (const cell of waiting) {
      isWaiting[cell] = 0;
      for (const { to, cost } of this.#steps[cell] ?? []) {
        const length = (distances[cell] ?? Infinity) + cost;
        if (length >= (distances[to] ?? 0)) continue;
        distances[to] = length;
        if (!isWaiting[to]) waiting.push(to);
        isWaiting[to] = 1;
      }
    }
    const [oldest = end] = this.#distanceCache.keys();
    if (this.#distanceCache.size >= MAX_CACHED_GOALS) this.#distanceCache.delete(oldest);
    this.#distanceCache.set(end, distances);
    return distances;
  }

  private rateAt(hard: Table, base: Base, { difficult }: TerrainCosts): number {
    const squeezed = { ...base, base: Math.max(0, base.base - 2 * this.#cell) };
    if (!hasRoom(hard, squeezed, [])) return Infinity;
    const ground = areasAt(hard, base.at).some((area) => area.ground === "difficult") ? difficult : 1;
    return hasRoom(hard, base, []) ? ground : ground * CRAMPED_COST;
  }

  private cellsRound({ x, y }: Point, offsets = NEIGHBOURS): number[] {
    const cells: number[] = [];
    for (const { across, down } of offsets) {
      const column = Math.floor(x / this.#cell) + across;
      const row = Math.floor(y / this.#cell) + down;
      if (column >= 0 && column < this.#columns && row >= 0 && row < this.#rows)
        cells.push(row * this.#columns + column);
    }
    return cells;
  }

  private centreOf(cell: number): Point {
    return {
      x: ((cell % this.#columns) + 0.5) * this.#cell,
      y: (Math.floor(cell / this.#columns) + 0.5) * this.#cell,
    };
  }
}

const gridCache = new WeakMap<Table, Map<string, Grid>>();

export type DistanceToGoal = ((from: Point) => Cm) & { readonly way?: Path; readonly isStraight?: boolean };

/** The travel distance along a route, joined at whichever of its corners is best. */
function distanceAlong(table: Table, way: Path): DistanceToGoal {
  const distances = (from: Point): Cm =>
    Math.min(
      ...way.map((corner, place) =>
        place === 0 || isInSameGround(table, from, corner)
          ? distance(from, corner) + lengthOf(way.slice(place))
          : Infinity,
      ),
    );
  return Object.assign(distances, { way });
}

/** The travel distance to a goal from points near a figure. With nothing in the way, it is the straight-line distance. */
export function distanceToGoal(
  table: Table,
  mover: Base,
  terrainCosts: TerrainCosts,
  goal: Point,
): DistanceToGoal {
  const path = [mover.at, goal];
  const straightLine = (from: Point): Cm => distance(from, goal);
  const isOpen =
    !obstruction({ table, mover, path, others: [] }) && difficultGroundOn(table, path).length < mover.base;
  if (isOpen) return Object.assign(straightLine, { isStraight: true });

  const isCoarse = Math.sqrt((table.width * table.height) / MAX_CELLS) > 2 * mover.base;
  const way = isCoarse && findWay({ table, mover, others: [], goals: [goal] });
  if (way) return distanceAlong(table, way);
  const grids = gridCache.get(table) ?? new Map<string, Grid>();
  const grid = grids.get(terrainCosts.name) ?? new Grid(table, mover.base, terrainCosts);
  gridCache.set(table, grids.set(terrainCosts.name, grid));
  const distances = grid.distanceTo(goal);
  return distances(mover.at) < Infinity ? distances : straightLine;
}
