/** The table as one base finds it: where it fits, and what a straight leg costs. */
import { barriersCrossed, difficultGroundOn } from "../geometry/ground.ts";
import { boxAround, boxAt } from "../geometry/nearby.ts";
import { leavesTable, marginToEdge, tooClose } from "../geometry/passage.ts";
import { type Cm, distance, EPSILON, type Point, sideOfLine } from "../geometry/point.ts";
import { contains } from "../geometry/polygon.ts";
import { crossingShare, distanceBetweenSegments } from "../geometry/segment.ts";
import type { Area, Table, Wall } from "../geometry/terrain.ts";
import { type Costs, hasTwoCosts } from "./going.ts";
import { gapAlong, gapTo, type Obstacle } from "./obstacle.ts";
import { gatheredIn, type Surroundings, surroundingsOn } from "./surroundings.ts";

/** Something that a way may have to turn for. */
export type Feature = Obstacle | Area;

export class Course {
  readonly radius: Cm;

  constructor(
    readonly table: Table,
    base: Cm,
    readonly costs: Costs,
    readonly near: Surroundings = surroundingsOn(table, costs, []),
  ) {
    this.radius = base / 2;
  }

  /** A quicker course, for a base whose centre stays within a range of a point. */
  within(centre: Point, range: Cm): Course {
    const near = gatheredIn(this.near, boxAt(centre, range + this.radius));
    return new Course(this.table, 2 * this.radius, this.costs, near);
  }

  /** Whether the base can pass through a point. If something is in the way, `meet` is told. */
  isClear(at: Point, meet?: (feature: Feature) => void): boolean {
    if (marginToEdge(this.table, at) < this.radius - EPSILON) return false;
    const blocker = this.near
      .obstacles(boxAt(at, this.radius))
      .find((each) => this.overlaps(each, at) && !(each.wall && this.costs.stepsOver(each.wall)));
    if (blocker) meet?.(blocker);
    return !blocker;
  }

  /** Whether the base can stop at a point. */
  hasRoom(at: Point): boolean {
    return (
      marginToEdge(this.table, at) >= this.radius - EPSILON &&
      !this.near.obstacles(boxAt(at, this.radius)).some((each) => this.overlaps(each, at)) &&
      !this.near.impassable(boxAt(at, 0)).some(({ outline }) => contains(outline, at))
    );
  }

  /** The cost of a straight leg, or Infinity. `meet` is told of whatever bars it or adds to its cost. */
  cost(from: Point, to: Point, meet?: (feature: Feature) => void): Cm {
    if (leavesTable(this.table, this.radius, from, to)) return Infinity;
    const walls: Wall[] = [];
    for (const obstacle of this.near.obstacles(boxAround([from, to], this.radius))) {
      if (!this.isMet(obstacle, from, to)) continue;
      meet?.(obstacle);
      if (!obstacle.wall || !this.mayBrush(obstacle.wall)) return Infinity;
      walls.push(obstacle.wall);
    }
    const hurdles = walls.length > 0 ? this.costOver(walls, from, to) : 0;
    return hurdles === Infinity ? hurdles : distance(from, to) + hurdles + this.costOfRough(from, to, meet);
  }

  /** Whether there is a way over a wall from either side. */
  canCross(wall: Wall): boolean {
    const { crossing } = this.costs;
    return crossing(wall, false) < Infinity || (hasTwoCosts(wall) && crossing(wall, true) < Infinity);
  }

  /** What rough ground adds to a leg. */
  private costOfRough(from: Point, to: Point, meet?: (feature: Feature) => void): Cm {
    const areas = this.near.rough(boxAround([from, to]));
    if (areas.length === 0) return 0;
    const { area, length } = difficultGroundOn(this.table, [from, to], (each) => !areas.includes(each));
    if (!area) return 0;
    meet?.(area);
    return length * (this.costs.rough - 1);
  }

  private overlaps(obstacle: Obstacle, at: Point): boolean {
    return gapTo(obstacle, at) < this.radius - EPSILON && !obstacle.spares?.(at, at);
  }

  private isMet(obstacle: Obstacle, from: Point, to: Point): boolean {
    const closest = gapAlong(obstacle, from, to);
    if (closest >= this.radius || obstacle.spares?.(from, to)) return false;
    const began = obstacle.spares?.(from, from) ? Infinity : gapTo(obstacle, from);
    if (!tooClose(closest, this.radius, began)) return false;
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

  /** A base must fit through a door, so nothing runs on from one. */
  private runsOn(piece: Wall, wall: Wall): boolean {
    return (
      !wall.door &&
      !piece.door &&
      distanceBetweenSegments(piece.from, piece.to, wall.from, wall.to) < 2 * this.radius
    );
  }
}
