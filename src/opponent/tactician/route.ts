/** How far a figure has to go to a goal, and by which way. */
import { TOUCH } from "../../rules/geometry/base.ts";
import { cutPath, endOf, type Path, splitPath } from "../../rules/geometry/path.ts";
import { bearing, type Cm, distance, type Point, step, toward } from "../../rules/geometry/point.ts";
import { nearestPoint } from "../../rules/geometry/segment.ts";
import type { Wall } from "../../rules/geometry/terrain.ts";
import { hasThingTables, thingHeldBy } from "../../rules/things/thing.ts";
import { type Field, kindOf } from "../../rules/ways/field.ts";
import { type Costs, hasTwoCosts } from "../../rules/ways/going.ts";
import { type HurdleMet, hurdlesOn } from "../hurdles.ts";
import { costsFor } from "./costs.ts";
import type { Goal } from "./mission.ts";
import type { Situation } from "./situation.ts";

/** The first hurdle on a way. */
export interface NextHurdle {
  readonly wall: Wall;
  /** The way until the base touches it. */
  readonly upTo: Path;
  /** Just past it: where the way crosses, and straight across from the figure. */
  readonly beyond: readonly [Point, Point];
}

/** Points on a goal's rim are tried if its middle cannot be reached. */
const RIM = { points: 6, share: 0.9 };

export class Route {
  /** True if nothing is in the way, or if there is no way at all. */
  readonly isStraight: boolean;
  /** From where the figure stands. */
  readonly left: Cm;
  readonly #costs: Costs;
  readonly #field: Field | undefined;
  /** How much of the field's cost need not be paid, since it is inside the goal. */
  readonly #spare: Cm;
  #way: Path | undefined;

  constructor(
    private readonly situation: Situation,
    private readonly goal: Goal,
  ) {
    this.#costs = costsFor(situation, goal);
    const { field, cost, spare } = this.search() ?? { spare: goal.radius };
    this.#field = field;
    this.#spare = spare;
    this.isStraight = !field;
    this.left = this.leftFrom(situation.figure.at, cost);
  }

  /** In centimetres of open ground, to the edge of the goal. */
  leftFrom(at: Point, cost?: Cm): Cm {
    const straight = distance(at, this.goal.at);
    return straight <= this.goal.radius
      ? 0
      : Math.max(0, (cost ?? this.#field?.costFrom(at) ?? straight) - this.#spare);
  }

  /** No way from a point is shorter than this, which takes no search. */
  leastFrom(at: Point): Cm {
    return Math.max(0, distance(at, this.goal.at) - this.goal.radius);
  }

  /** Nothing if the goal is straight ahead, or the figure is there. */
  get way(): Path | undefined {
    return this.left > 0 ? (this.#way ??= this.#field?.wayFrom(this.situation.figure.at)) : undefined;
  }

  hurdleWithin(length: Cm): NextHurdle | undefined {
    const { battle, figure, going } = this.situation;
    const { way } = this;
    const [first] = way ? hurdlesOn(battle.table, going, cutPath(way, length + figure.base)) : [];
    if (!way || !first) return undefined;
    const { wall, along, isFromLeft } = first;
    const [before] = splitPath(way, along);
    const onward = bearing(wall.from, wall.to) + ((isFromLeft ? 1 : -1) * Math.PI) / 2;
    const clear = figure.base / 2 + TOUCH / 5;
    const past = (on: Point): Point => step(on, onward, clear);
    return {
      wall,
      upTo: [...before.slice(0, -1), step(endOf(before), onward, -clear)],
      beyond: [past(endOf(before)), past(nearestPoint(figure.at, wall.from, wall.to))],
    };
  }

  /** Whether a move still brings the figure nearer once its hurdles are paid for, as one on the best way does. */
  isServedBy(path: Path, hurdles: readonly HurdleMet[]): boolean {
    const price = hurdles.reduce(
      (sum, { wall, isFromLeft }) => sum + this.#costs.crossing(wall, isFromLeft && hasTwoCosts(wall)),
      0,
    );
    return this.leftFrom(endOf(path)) + price < this.left;
  }

  private search(): { field?: Field; cost?: Cm; spare: Cm } | undefined {
    const { battle, figure } = this.situation;
    const { at, radius } = this.goal;
    const width = widthOf(this.situation);
    // The goal itself may have no room for the base.
    const length = distance(figure.at, at) - width / 2;
    const kind = kindOf(battle.table, width, this.#costs);
    if (length <= 0 || kind.course.cost(figure.at, toward(figure.at, at, length)) < length + figure.base / 2)
      return undefined;

    const rim = Array.from({ length: radius > 0 ? RIM.points : 0 }, (_, index) =>
      step(at, (2 * Math.PI * index) / RIM.points, RIM.share * radius),
    );
    for (const end of [at, ...rim]) {
      const field = kind.to(end);
      const cost = field.costFrom(figure.at);
      if (cost < Infinity) return { field, cost, spare: end === at ? radius : 0 };
    }
    return undefined;
  }
}

/** A wagon or a gun must fit wherever its holder goes. */
function widthOf({ battle, figure }: Situation): Cm {
  const held = thingHeldBy(battle, figure);
  const isBulky = held && hasThingTables(battle) && battle.tables.things.kinds[held.kind].bulky;
  return Math.max(figure.base, isBulky ? held.base : 0);
}
