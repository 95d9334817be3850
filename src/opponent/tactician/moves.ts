/** The best moves of one figure: into contact, or to better ground. */
import type { Figure } from "../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../rules/battle/forces.ts";
import { gap } from "../../rules/geometry/base.ts";
import { cutPath, endOf } from "../../rules/geometry/path.ts";
import { distance, EPSILON, type Point, toward } from "../../rules/geometry/point.ts";
import type { MovePlan, Reach } from "../../rules/ruleset/ruleset.ts";
import type { MoveFinder } from "../move-finder.ts";
import { type Odds, oddsOf } from "../tactics.ts";
import { PositionScore } from "./position.ts";
import type { Situation } from "./situation.ts";
import { openSpots, shelteredSpots } from "./spots.ts";

export interface Move {
  readonly plan: MovePlan;
  /** The gain compared with staying where it is. */
  readonly gain: number;
  /** Worded `hint.<aim>`. */
  readonly aim: "charge" | "touch" | "advance" | "safety";
}

const CONTACTS_TRIED = { usually: 3, withForesight: 4 };
const DETOURS_TRIED = 1;
/** The cost of a fall, which loses the next move too. */
const FALL = 0.15;
/** A move that gains less than this is not made. */
const WORTH_MOVING = 0.004;

export class Moves {
  readonly #position: PositionScore;
  readonly #here: number;
  /** The value of staying, to compare contact moves with. It omits the look-ahead, which a charge adds separately. */
  readonly #hereForContact: number;

  constructor(
    private readonly situation: Situation,
    private readonly finder: MoveFinder,
  ) {
    const { at } = situation.figure;
    this.#position = new PositionScore(situation);
    const shelter = this.#position.shelterAt(at);
    this.#here = this.#position.valueAt(at) + shelter;
    this.#hereForContact = this.#position.lookAhead ? this.#position.progressAt(at) + shelter : this.#here;
  }

  /** Charges, and other moves that are made in order to touch someone. */
  intoContact(): Move[] {
    const { battle, figure, valuation, tactics, posture, isLeader } = this.situation;
    const { lookAhead } = this.#position;
    const targets = figuresWithin(battle, figure, this.finder.furthest)
      .map((other) => ({ other, touch: tactics.touchGain(valuation, figure, other) }))
      .filter(({ other, touch }) => touch > 0 || this.isChargeable(other))
      .sort((a, b) => b.touch - a.touch || gap(figure, a.other) - gap(figure, b.other))
      .slice(0, lookAhead ? CONTACTS_TRIED.withForesight : CONTACTS_TRIED.usually);
    const zeal = posture.zeal + (isLeader ? posture.leaderZeal : 0);
    const ways = targets.flatMap(({ other, touch }) => {
      const near = this.finder.into(other);
      const far = near && lookAhead && touch === 0 ? this.finder.into(other, "far") : undefined;
      return [near, far].flatMap((plan) => (plan ? { plan, other, touch } : []));
    });
    return ways.map(({ plan, other, touch }): Move => {
      const odds = this.oddsOf(plan);
      const contact =
        plan.contacts.length > 0
          ? posture.charges * tactics.chargeGain(valuation, plan, odds) +
            zeal +
            (lookAhead?.chargeOn(other, endOf(plan.path)) ?? 0)
          : posture.touches * touch;
      const ground = this.#position.progressAt(endOf(plan.path)) - this.#hereForContact;
      return {
        plan,
        aim: plan.contacts.length > 0 ? "charge" : "touch",
        gain:
          this.risking(contact + (lookAhead?.meleesAfter(plan) ?? 0) + ground, odds("falls")) -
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
      value: this.#position.valueAt(at) + this.#position.shelterAt(at),
    }));
    const spots = finder.gaits
      .flatMap((gait, index) => this.spotsFor(gait, finder.gaits[index - 1], shelters, toBeat + WORTH_MOVING))
      .sort((a, b) => b.gain - a.gain);

    const aimAt = (at: Point): Move["aim"] =>
      this.#position.progressAt(at) > this.#position.progressAt(start) ? "advance" : "safety";
    // Follow the route itself, since the sampled spots would miss a narrow gap.
    const { way } = this.#position;
    for (const gait of way ? finder.gaits.toReversed() : []) {
      const plan = way && finder.along(cutPath(way, gait.left - EPSILON), [gait]);
      const gain = plan ? this.#position.valueAt(endOf(plan.path)) - this.#here : 0;
      if (plan?.contacts.length === 0 && gain > toBeat) yield { plan, gain, aim: "advance" };
    }
    let detours = DETOURS_TRIED;
    for (const { at, gait, gain } of spots) {
      if (!finder.hasRoomAt(at)) continue;
      const direct = finder.along([start, at], [gait]);
      const isShort = distance(start, at) < 0.9 * gait.left;
      const detour = !direct && isShort && detours-- > 0 ? finder.round([at], gait.left) : undefined;
      const plan = direct ?? (detour && finder.along(detour, [gait]));
      if (plan?.contacts.length === 0) yield { plan, gain, aim: aimAt(at) };
    }
  }

  /** The spots at this gait that gain more than `toBeat`. */
  private spotsFor(
    gait: Reach,
    slower: Reach | undefined,
    shelters: readonly { at: Point; value: number }[],
    toBeat: number,
  ): { at: Point; gait: Reach; gain: number }[] {
    const { battle, figure, valuation, ruleset, tactics } = this.situation;
    const position = this.#position;
    const cost = tactics.gaitCost(valuation, figure, gait.gait);
    if (cost === Infinity) return [];
    const spots: { at: Point; gait: Reach; gain: number }[] = [];
    let falls: number | undefined;
    const weigh = (at: Point, value: number): void => {
      if (value - this.#here - cost <= toBeat) return;
      falls ??= this.oddsOf(ruleset.movement.plan(battle, figure, [figure.at], gait.gait))("falls");
      const gain = this.risking(value - this.#here, falls) - cost;
      if (gain > toBeat) spots.push({ at, gait, gain });
    };

    const { at: goal, radius } = position.goal;
    const arrival = toward(goal, figure.at, radius);
    const open = openSpots(figure, goal, (slower?.left ?? 0) * 0.7, gait.left, position.mayGiveGround);
    if (distance(figure.at, arrival) < gait.left) open.push(arrival);
    for (const at of open) weigh(at, position.valueAt(at));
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
