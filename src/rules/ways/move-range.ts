/** Where a figure can end its move at one gait. The search proposes each way, and the ruleset has the last word. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { areEnemies, figuresWithin } from "../battle/forces.ts";
import { TOUCH } from "../geometry/base.ts";
import { boxAt } from "../geometry/nearby.ts";
import type { Path } from "../geometry/path.ts";
import { type Cm, distance, type Point, within } from "../geometry/point.ts";
import { SNAP } from "../geometry/snap.ts";
import { wallsNear } from "../geometry/terrain-near.ts";
import { isBarrier } from "../geometry/terrain.ts";
import type { Movement, Reach } from "../ruleset/ruleset.ts";
import type { Course } from "./course.ts";
import { journeysOf, type MoveJourney } from "./move-journeys.ts";
import { Reachable } from "./reachable.ts";
import { detailFor, NOWHERE, type Region, regionOf } from "./region.ts";
import { trace } from "./trace.ts";
import { courseOf } from "./way.ts";

const TOLERANCE = { least: 0.0005, most: 0.006 };
/** Of the corners of a region, one in this many is put to the ruleset. */
const SAMPLED = 4;
const WAYS_TRIED = 6;

export class MoveRange {
  readonly #level: readonly Reachable[];
  readonly #over: readonly Reachable[];
  /** For the room to stop in. To touch an enemy is a charge, so their bases count as a little larger. */
  readonly #stops: Course;
  #regions: { level?: Region; over?: Region } = {};

  /** Takes the battle as the figure's side knows it. */
  constructor(
    private readonly movement: Movement,
    private readonly battle: Battle,
    private readonly figure: Figure,
    private readonly reach: Reach,
  ) {
    const { level, over } = journeysOf(movement, battle, figure, reach);
    const search = (journey: MoveJourney): Reachable =>
      new Reachable(courseOf(journey), figure.at, journey.limit);
    this.#level = level.map(search);
    this.#over = over.map(search);
    const enemies = figuresWithin(battle, figure, reach.left + TOUCH)
      .filter((other) => areEnemies(battle, figure, other))
      .map(({ id, at, base }) => ({ id, at, base: base + 2 * TOUCH }));
    const [journey] = level;
    this.#stops = courseOf({
      ...journey,
      others: [...journey.others, ...enemies],
      limit: reach.left + TOUCH,
    });
  }

  /** The ground that it reaches with no jump or climb. */
  get level(): Region {
    return (this.#regions.level ??= this.traced(this.#level, this.reach.left));
  }

  /** The ground that it reaches only by a jump or a climb. */
  get over(): Region {
    return (this.#regions.over ??= this.tracedOver());
  }

  /** The cheapest way with no jump or climb that the ruleset allows. */
  levelWayTo(point: Point): Path | undefined {
    return this.legalWay(this.#level, point);
  }

  wayOverTo(point: Point): Path | undefined {
    return this.legalWay(this.#over, point) ?? this.climbTo(point);
  }

  private tracedOver(): Region {
    const isBeyond = (point: Point): boolean => !this.#level.some((each) => each.has(point));
    if (this.#over.length > 0) return this.traced(this.#over, this.reach.left, isBeyond);

    // A climb that takes a whole move goes from one side of a barrier to the other.
    const { at, base } = this.figure;
    const beside = wallsNear(this.battle.table, boxAt(at, base / 2 + SNAP));
    if (!beside.some((wall) => isBarrier(wall) || wall.ladder)) return NOWHERE;
    const climbs = (point: Point): boolean => this.climbTo(point) !== undefined && isBeyond(point);
    return this.inside(this.rings(2 * (base + SNAP), climbs));
  }

  /**
   * Some rules, such as a hesitant figure's, are more than a search knows. They show at the region's edge, and
   * only then is every point put to the ruleset.
   */
  private traced(
    searches: readonly Reachable[],
    range: Cm,
    counts: (point: Point) => boolean = () => true,
  ): Region {
    const isAllowed = (point: Point): boolean => {
      const way = searches.reduce<Path | undefined>(
        (found, each) => found ?? each.someWayTo(point),
        undefined,
      );
      return way !== undefined && (this.isLegal(way) || this.legalWay(searches, point) !== undefined);
    };
    let rings = this.rings(range, (point) => counts(point) && searches.some((each) => each.has(point)));
    if (!rings.flat().every((corner, index) => index % SAMPLED > 0 || isAllowed(corner)))
      rings = this.rings(range, (point) => counts(point) && isAllowed(point));
    return this.inside(rings);
  }

  /** A region is drawn a hair inside its true edge, so that no point in it is refused. */
  private inside(rings: readonly Point[][]): Region {
    return regionOf(rings, -1.25 * this.tolerance);
  }

  /** The smaller a region is, the more of it lies at its edge. */
  private get tolerance(): Cm {
    return Math.max(TOLERANCE.least, Math.min(TOLERANCE.most, (this.reach.left / 150) ** 2));
  }

  private rings(radius: Cm, holds: (point: Point) => boolean): Point[][] {
    const { at: centre, base } = this.figure;
    const mayHold = (point: Point): boolean =>
      within(distance(centre, point), radius) && this.#stops.hasRoom(point);
    return trace({
      centre,
      radius,
      detail: detailFor(base, radius),
      tolerance: this.tolerance,
      mayHold,
      holds,
    });
  }

  private legalWay(searches: readonly Reachable[], point: Point): Path | undefined {
    return searches
      .flatMap((each) => each.waysTo(point).slice(0, WAYS_TRIED))
      .find((way) => this.isLegal(way));
  }

  private climbTo(point: Point): Path | undefined {
    const path = [this.figure.at, point];
    return this.isLegal(path) ? path : undefined;
  }

  private isLegal(path: Path): boolean {
    return this.movement.plan(this.battle, this.figure, path, this.reach.gait).objections.length === 0;
  }
}
