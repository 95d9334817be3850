/** The best moves of one figure: into contact, or to better ground. */
import FlatQueue from "flatqueue";
import type { Figure } from "../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../rules/battle/forces.ts";
import { gap } from "../../rules/geometry/base.ts";
import { endOf, type Path } from "../../rules/geometry/path.ts";
import { distance, type Point, toward } from "../../rules/geometry/point.ts";
import type { FigureAction, MovePlan, Reach, Use } from "../../rules/ruleset/ruleset.ts";
import type { MoveFinder } from "../move-finder.ts";
import { dangerOf, isDrop } from "../hurdles.ts";
import { type Odds, oddsOf } from "../tactics.ts";
import { isByDoor, wayThrough } from "./buildings.ts";
import type { Waiting } from "./jams.ts";
import { PositionScore } from "./position.ts";
import type { NextHurdle } from "./route.ts";
import type { Situation } from "./situation.ts";
import { openSpots, shelteredSpots, stretchesOf } from "./spots.ts";

export interface Move {
  readonly plan: MovePlan;
  /** The gain compared with staying where it is. */
  readonly gain: number;
  /** Worded `hint.<aim>`. */
  readonly aim: "charge" | "touch" | "advance" | "safety";
}

/** A place to move to. One on the figure's route has the way there. */
interface Spot {
  readonly at: Point;
  readonly way?: Path | undefined;
  readonly gait: Reach;
  /** Its gain, given its progress. */
  gainWith(this: void, progress: number): number;
}

interface Ground {
  readonly position: PositionScore;
  /** The value of staying. */
  readonly here: number;
  /** The same, to compare contact moves with. It omits the look-ahead, which a charge adds separately. */
  readonly hereForContact: number;
  readonly hurdle: NextHurdle | undefined;
}

const CONTACTS_TRIED = { usually: 3, withForesight: 4 };
const DETOURS_TRIED = 1;
/** The cost of a fall, which loses the next move too. */
const FALL = 0.15;
/** A move that gains less than this is not made. */
const WORTH_MOVING = 0.004;
/** Of two spots that gain the same, the one that was thought of first is taken. */
const TIE = 1e-12;

export class Moves {
  #ground: Ground | undefined;

  constructor(
    private readonly situation: Situation,
    private readonly finder: MoveFinder,
  ) {}

  /** It is costly, and a figure that has moved seldom needs it. */
  private get ground(): Ground {
    if (this.#ground) return this.#ground;
    const { at } = this.situation.figure;
    const position = new PositionScore(this.situation);
    const sheltered = position.progressAt(at) + position.shelterAt(at);
    const here = sheltered + position.safetyAt(at);
    const hurdle = position.route.hurdleWithin(this.finder.furthest);
    return (this.#ground = { position, here, hereForContact: position.lookAhead ? sheltered : here, hurdle });
  }

  /** What is left of the figure's way, if it has one to follow. */
  get waiting(): Waiting | undefined {
    const { situation } = this;
    const { route } = this.ground.position;
    return route.way && { situation, way: route.way, left: route.left };
  }

  /** What opens the door that is next on its way. Each try is worth its share of getting through, or at least a move. */
  throughDoor(): { action: FigureAction; use: Use; gain: number } | undefined {
    const hurdle = isByDoor(this.situation) ? this.ground.hurdle : undefined;
    const way = hurdle && wayThrough(this.situation, hurdle.wall);
    if (!way) return undefined;
    const { progressAt, moveWorth } = this.ground.position;
    const progress = progressAt(hurdle.beyond[0]) - progressAt(this.situation.figure.at);
    return { ...way, gain: Math.max(progress / way.tries, moveWorth) };
  }

  /** Charges, and other moves that are made in order to touch someone. */
  intoContact(): Move[] {
    const { battle, figure, valuation, tactics, posture, isLeader } = this.situation;
    const targets = figuresWithin(battle, figure, this.finder.furthest)
      .map((other) => ({ other, touch: tactics.touchGain(valuation, figure, other) }))
      .filter(({ other, touch }) => touch > 0 || this.isChargeable(other))
      .sort((a, b) => b.touch - a.touch || gap(figure, a.other) - gap(figure, b.other))
      .slice(0, posture.foresight ? CONTACTS_TRIED.withForesight : CONTACTS_TRIED.usually);
    const zeal = posture.zeal + (isLeader ? posture.leaderZeal : 0);
    const ways = targets.flatMap(({ other, touch }) => {
      const near = this.finder.into(other);
      const far = near && posture.foresight && touch === 0 ? this.finder.into(other, "far") : undefined;
      return [near, far].flatMap((plan) => (plan ? { plan, other, touch } : []));
    });
    return ways.map(({ plan, other, touch }): Move => {
      const { lookAhead } = this.ground.position;
      const odds = this.oddsOf(plan);
      const contact =
        plan.contacts.length > 0
          ? posture.charges * tactics.chargeGain(valuation, plan, odds) +
            zeal +
            (lookAhead?.chargeOn(other, endOf(plan.path)) ?? 0)
          : posture.touches * touch;
      const danger = dangerOf(this.finder.hurdlesOn(plan.path));
      // A route's cost includes its dangers, so the ground beyond one would seem a gain in itself.
      const progress =
        danger > 0 ? 0 : this.ground.position.progressAt(endOf(plan.path)) - this.ground.hereForContact;
      return {
        plan,
        aim: plan.contacts.length > 0 ? "charge" : "touch",
        gain:
          this.risking(
            contact + (lookAhead?.meleesAfter(plan) ?? 0) + progress,
            tactics.fallChance ? odds("falls") : 0,
          ) -
          danger * valuation.worth(figure) -
          tactics.gaitCost(valuation, figure, plan.gait),
      };
    });
  }

  /** The moves that gain more than `toBeat`, the best first. Each is checked only when it is asked for. */
  *toBetterGround(toBeat: number): Generator<Move, undefined> {
    const { battle, figure } = this.situation;
    const { at: start } = figure;
    const { finder } = this;
    const sheltered = shelteredSpots(battle.table, figure, finder.furthest);
    const shelters = sheltered.map((at) => ({
      at,
      value: this.ground.position.safetyAt(at) + this.ground.position.shelterAt(at),
    }));
    const spots = finder.gaits.flatMap((gait, index) =>
      this.spotsFor(gait, finder.gaits[index - 1], shelters),
    );

    const aimAt = (at: Point): Move["aim"] =>
      this.ground.position.progressAt(at) > this.ground.position.progressAt(start) ? "advance" : "safety";
    const detours = { onWay: DETOURS_TRIED, elsewhere: DETOURS_TRIED };
    for (const { at, way, gait, gain } of this.bestFirst(spots, toBeat + WORTH_MOVING)) {
      if (!finder.hasRoomAt(at)) continue;
      const direct = this.safely([start, at], gait) ?? (way && this.safely(way, gait));
      const isShort = distance(start, at) < 0.9 * gait.left;
      const detour =
        !direct && isShort && detours[way ? "onWay" : "elsewhere"]-- > 0
          ? finder.round([at], gait.left)
          : undefined;
      const plan = direct ?? (detour && this.safely(detour, gait));
      if (plan?.contacts.length === 0) yield { plan, gain, aim: aimAt(at) };
    }
  }

  /** The spots that gain more than `toBeat`. The search is asked only about one that could be the best. */
  private *bestFirst(spots: readonly Spot[], toBeat: number): Iterable<Spot & { gain: number }> {
    const queue = new FlatQueue<{ spot: Spot; place: number; gain?: number }>();
    const offer = (spot: Spot, place: number, progress: number, isExact: boolean): void => {
      const gain = spot.gainWith(progress);
      if (gain > toBeat) queue.push(isExact ? { spot, place, gain } : { spot, place }, place * TIE - gain);
    };
    const { progressAt, bestProgressAt } = this.ground.position;
    spots.forEach((spot, place) => offer(spot, place, bestProgressAt(spot.at), false));
    for (let next = queue.pop(); next; next = queue.pop()) {
      const { spot, place, gain } = next;
      if (gain === undefined) offer(spot, place, progressAt(spot.at), true);
      else yield { ...spot, gain };
    }
  }

  /** The move along a path, unless it runs a danger that the best way to the goal does not. */
  private safely(path: Path, gait: Reach): MovePlan | undefined {
    const plan = this.finder.along(path, [gait]);
    if (!plan) return undefined;
    const hurdles = this.finder.hurdlesOn(plan.path);
    const isRisky = dangerOf(hurdles) > 0 || hurdles.some(isDrop);
    return !isRisky || this.ground.position.route.isServedBy(plan.path, hurdles) ? plan : undefined;
  }

  private spotsFor(
    gait: Reach,
    slower: Reach | undefined,
    shelters: readonly { at: Point; value: number }[],
  ): Spot[] {
    const { battle, figure, valuation, tactics } = this.situation;
    const position = this.ground.position;
    const cost = tactics.gaitCost(valuation, figure, gait.gait);
    if (cost === Infinity) return [];
    const spots: Spot[] = [];
    let falls: number | undefined;
    const weigh = (at: Point, value: number, way?: Path): void => {
      const gainWith = (progress: number): number => {
        const gain = progress + value - this.ground.here;
        if (gain <= cost) return 0;
        falls ??= tactics.fallChance?.(battle, figure, gait.gait) ?? 0;
        return this.risking(gain, falls) - cost;
      };
      spots.push({ at, way, gait, gainWith });
    };

    const { at: goal, radius } = position.goal;
    const arrival = toward(goal, figure.at, radius);
    const open = openSpots(figure, goal, (slower?.left ?? 0) * 0.7, gait.left, position.mayGiveGround);
    if (distance(figure.at, arrival) < gait.left) open.push(arrival);
    for (const at of open) weigh(at, position.safetyAt(at));
    // The rings of spots would miss a narrow gap.
    for (const way of stretchesOf(
      position.route.way,
      this.ground.hurdle,
      (slower?.left ?? 0) * 0.7,
      gait.left,
    ))
      weigh(endOf(way), position.safetyAt(endOf(way)), way);
    for (const { at, value } of shelters) if (distance(figure.at, at) <= gait.left) weigh(at, value);
    return spots;
  }

  private risking(gain: number, falls: number): number {
    return (1 - falls) * gain - falls * FALL * this.situation.posture.falls;
  }

  private isChargeable(other: Figure): boolean {
    const { battle, figure, valuation, threat } = this.situation;
    return threat.charge > 0 && areEnemies(battle, figure, other) && valuation.worth(other) > 0;
  }

  private oddsOf(plan: MovePlan): Odds {
    const { battle, ruleset } = this.situation;
    return oddsOf(() => ruleset.movement.forecast(battle, plan));
  }
}
