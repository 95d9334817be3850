/** The table as one base finds it: where it fits, and what a straight leg costs. */
import type { Base } from "../geometry/base.ts";
import { areasAt, difficultGroundOn, barriersCrossed } from "../geometry/ground.ts";
import { type Box, boxAround, boxAt } from "../geometry/nearby.ts";
import { leavesTable, marginToEdge, tooClose } from "../geometry/passage.ts";
import { type Cm, distance, EPSILON, type Point, sideOfLine } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { crossingShare, distanceBetweenSegments } from "../geometry/segment.ts";
import { areasNear } from "../geometry/terrain-near.ts";
import type { Area, Table, Wall } from "../geometry/terrain.ts";
import { type Costs, hasTwoCosts } from "./going.ts";
import { gapAlong, gapTo, type Obstacle, obstaclesIn, terrainIn } from "./obstacle.ts";

/** Something that a way may have to turn for. */
export type Feature = Obstacle | Area;

export class Course {
  readonly radius: Cm;

  constructor(
    readonly table: Table,
    base: Base["base"],
    readonly costs: Costs,
    /** The bases and zones to keep clear of. */
    private readonly others: readonly Obstacle[] = [],
  ) {
    this.radius = base / 2;
  }

  obstaclesIn(box: Box): Obstacle[] {
    const found = terrainIn(this.table, box);
    for (const other of obstaclesIn(this.others, box)) found.push(other);
    return found;
  }

  roughIn(box: Box): Area[] {
    const { rough, ignores } = this.costs;
    return rough === 1
      ? []
      : areasNear(this.table, box).filter((area) => area.ground === "difficult" && !ignores(area));
  }

  /** Whether the base can pass through a point. If something is in the way, `meet` is told. */
  isClear(at: Point, meet?: (feature: Feature) => void): boolean {
    if (marginToEdge(this.table, at) < this.radius - EPSILON) return false;
    const blocker = this.obstaclesIn(boxAt(at, this.radius)).find(
      (each) => this.overlaps(each, at) && !(each.wall && this.costs.stepsOver(each.wall)),
    );
    if (blocker) meet?.(blocker);
    return !blocker;
  }

  /** Whether the base can stop at a point. */
  hasRoom(at: Point): boolean {
    return (
      marginToEdge(this.table, at) >= this.radius - EPSILON &&
      !this.obstaclesIn(boxAt(at, this.radius)).some((each) => this.overlaps(each, at)) &&
      !areasAt(this.table, at).some(({ ground }) => ground === "impassable")
    );
  }

  /** The cost of a straight leg, or Infinity. `meet` is told of whatever bars it or adds to its cost. */
  cost(from: Point, to: Point, meet?: (feature: Feature) => void): Cm {
    if (leavesTable(this.table, this.radius, from, to)) return Infinity;
    const box = boxAround([from, to], this.radius);
    const walls: Wall[] = [];
    for (const obstacle of this.obstaclesIn(box)) {
      if (!this.isMet(obstacle, from, to)) continue;
      meet?.(obstacle);
      if (!obstacle.wall || !this.mayBrush(obstacle.wall)) return Infinity;
      walls.push(obstacle.wall);
    }
    const hurdles = walls.length > 0 ? this.costOver(walls, from, to) : 0;
    if (hurdles === Infinity || this.costs.rough === 1) return distance(from, to) + hurdles;

    const rough = difficultGroundOn(this.table, [from, to], this.costs.ignores);
    if (rough.area) meet?.(rough.area);
    return distance(from, to) + hurdles + (rough.area ? rough.length * (this.costs.rough - 1) : 0);
  }

  /** Whether there is a way over a wall from either side. */
  canCross(wall: Wall): boolean {
    const { crossing } = this.costs;
    return crossing(wall, false) < Infinity || (hasTwoCosts(wall) && crossing(wall, true) < Infinity);
  }

  private overlaps(obstacle: Obstacle, at: Point): boolean {
    return gapTo(obstacle, at) < this.radius - EPSILON;
  }

  private isMet(obstacle: Obstacle, from: Point, to: Point): boolean {
    const closest = gapAlong(obstacle, from, to);
    if (closest >= this.radius || !tooClose(closest, this.radius, gapTo(obstacle, from))) return false;
    const { wall, area } = obstacle;
    return wall ? !this.costs.stepsOver(wall) : !area || !contains(area.outline, from);
  }

  /** A base that is wider than its ladder brushes the cliff on each side. */
  private mayBrush(wall: Wall): boolean {
    return wall.kind === "cliff" || this.canCross(wall);
  }

  /** Each of the walls that the base touches must be crossed by its centre, or run on from one that is. */
  private costOver(touched: readonly Wall[], from: Point, to: Point): Cm {
    const costOf = (wall: Wall): Cm =>
      this.costs.crossing(wall, hasTwoCosts(wall) && sideOfLine(wall.from, wall.to, from) < 0);
    const crossed = touched.filter((wall) => crossingShare(from, to, wall.from, wall.to) !== undefined);
    if (crossed.some((wall) => costOf(wall) === Infinity)) return Infinity;

    const goneOver = new Set(crossed);
    for (const piece of goneOver)
      for (const wall of touched) if (this.runsOn(piece, wall)) goneOver.add(wall);
    if (goneOver.size < touched.length) return Infinity;

    // A crate or a ditch is one hurdle, though it has two sides.
    const hurdles = new Map(
      barriersCrossed(this.table, [from, to], (wall) => crossed.includes(wall)).map(({ wall }) => [
        wall.edgeOf?.obstacle ? wall.edgeOf : wall,
        costOf(wall),
      ]),
    );
    return [...hurdles.values()].reduce((sum, cost) => sum + cost, 0);
  }

  private runsOn(piece: Wall, wall: Wall): boolean {
    return (
      wall.kind === piece.kind &&
      distanceBetweenSegments(piece.from, piece.to, wall.from, wall.to) < 2 * this.radius
    );
  }
}
