/** The hard level's look ahead from a spot: the enemy's best reply to a figure there, and its own next move. */
import { type Figure, isFighter, isOnTable } from "../../rules/battle/figure.ts";
import { areAllied, enemiesInContact, figuresWithin, membersOf, sideOf } from "../../rules/battle/forces.ts";
import { type Base, gap, movedTo } from "../../rules/geometry/base.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { centroid, type Cm, distance, type Point } from "../../rules/geometry/point.ts";
import { distanceToSegment } from "../../rules/geometry/segment.ts";
import { hasLineOfSight } from "../../rules/geometry/sight.ts";
import type { MovePlan } from "../../rules/ruleset/ruleset.ts";
import { scoreOf } from "../../rules/victory/aims.ts";
import { netValueOf, type Threat } from "../tactics.ts";
import type { Foresight } from "../posture.ts";
import type { Situation } from "./situation.ts";
import { inFigures } from "./valuation.ts";

const ENEMIES_CONSIDERED = 8;
/** Friends within this distance count as support. */
const SUPPORT_RANGE: Cm = 6;
/** The most friends or enemies that are counted, since more change little. */
const MAX_COUNTED = 3;

interface Foe {
  readonly enemy: Figure;
  readonly threat: Threat;
}

export class LookAhead {
  readonly #foes: readonly Foe[];
  /** The nearest that is free to shoot, or else the nearest that can be shot at. */
  readonly #facing: Foe | undefined;
  readonly #friends: readonly Figure[];
  readonly #middle: Point;

  constructor(
    private readonly situation: Situation,
    private readonly weights: Foresight,
  ) {
    const { battle, figure, tactics, enemies, threat } = situation;
    this.#foes = enemies
      .filter((enemy) => isFighter(enemy) && enemiesInContact(battle, enemy).length === 0)
      .slice(0, ENEMIES_CONSIDERED)
      .map((enemy) => ({ enemy, threat: tactics.threat(battle, enemy) }));
    this.#facing = this.#foes.find((foe) => foe.threat.range > 0) ?? this.#foes[0];
    this.#friends = figuresWithin(
      battle,
      figure,
      Math.max(threat.pace, threat.charge) + SUPPORT_RANGE,
    ).filter((other) => other.side === figure.side && isFighter(other));
    const squad = membersOf(battle, figure.squad).filter((each) => isFighter(each) && isOnTable(each));
    this.#middle = centroid([figure, ...squad].map(({ at }) => at));
  }

  /** The worth of ending a move on a spot. `care` is how much danger still counts. */
  valueAt(at: Point, dangerWeight: number): number {
    const { weights } = this;
    const { figure, threat } = this.situation;
    const friends = this.friendsAt(at);
    const canChargeNext = this.#foes.some(({ enemy }) => gapAt(at, figure, enemy) < threat.charge);
    return (
      weights.company * friends +
      weights.poised * Number(canChargeNext) -
      (weights.straying * distance(at, this.#middle)) / Math.max(1, threat.pace) -
      dangerWeight * weights.outnumbered * Math.max(0, this.chargersAt(at) - friends) +
      this.exchangeOfFire(at, dangerWeight)
    );
  }

  /** What a move into contact changes in the melees about it: a fight begun, joined, split or supported, or a foe trapped. */
  meleesAfter(plan: MovePlan): number {
    const { battle, figure, tactics, valuation } = this.situation;
    const near = figuresWithin(battle, movedTo(figure, endOf(plan.path)), figure.base);
    const around = [figure, ...near].map(({ id }) => id);
    const worth = (after?: MovePlan): number =>
      netValueOf(valuation, figure, tactics.risks?.(battle, around, after) ?? []);
    return this.weights.melees * (worth(plan) - worth());
  }

  /** The value of a charge's consequences: friends that could follow, and enemies that could counter-charge. */
  chargeOn(target: Figure, at: Point): number {
    const { battle, figure, ruleset, tactics, threat } = this.situation;
    const { weights } = this;
    const isHeld = enemiesInContact(battle, target).length > 0;
    const followers = this.#friends.filter(
      (friend) => gap(friend, target) < threat.charge && ruleset.isReady(battle, friend),
    );
    return (
      (isHeld ? weights.joining : weights.silencing * tactics.threat(battle, target).fire(0)) +
      weights.followers * Math.min(MAX_COUNTED, followers.length) +
      weights.flanking * Number(distance(figure.at, at) > distance(figure.at, target.at)) +
      weights.lastWord * Number(!threat.isNext) -
      weights.counterCharge * Math.max(0, this.chargersAt(at, target) - this.friendsAt(at))
    );
  }

  /** Multiplies the value of moving toward its goal. A side that is winning can afford to wait. */
  get goalFactor(): number {
    const { battle, figure } = this.situation;
    const sign = (side: string): number => (areAllied(battle, figure.side, side) ? 1 : -1);
    const fighters = battle.figures.filter((each) => isFighter(each) && isOnTable(each));
    const stronger = fighters.reduce((sum, { side }) => sum + sign(side), 0) / fighters.length;
    const points = battle.sides.reduce((sum, side) => sum + sign(side.id) * scoreOf(battle, side), 0);
    const ahead = Math.tanh(inFigures(sideOf(battle, figure.side), { points }));
    return Math.exp(-this.weights.whenStronger * stronger - this.weights.whenAhead * ahead);
  }

  private friendsAt(at: Point): number {
    let friends = 0;
    for (const friend of this.#friends) if (distance(at, friend.at) < SUPPORT_RANGE) friends++;
    return Math.min(MAX_COUNTED, friends);
  }

  private chargersAt(at: Point, charged?: Figure): number {
    let chargers = 0;
    for (const { enemy, threat } of this.#foes)
      if (enemy !== charged && gapAt(at, this.situation.figure, enemy) < threat.charge)
        chargers += threat.isNext ? 1 : this.weights.nextRound;
    return Math.min(2 * MAX_COUNTED, chargers);
  }

  private exchangeOfFire(at: Point, dangerWeight: number): number {
    const { battle, figure, threat } = this.situation;
    if (!this.#facing) return 0;
    const { enemy } = this.#facing;
    const range = gapAt(at, figure, enemy);
    const isMasked = this.#friends.some(
      (friend) => distanceToSegment(friend.at, at, enemy.at) < friend.base / 2,
    );
    const given = isMasked ? 0 : this.weights.fireGiven * threat.fire(range);
    const taken = dangerWeight * this.weights.fireTaken * this.#facing.threat.fire(range);
    if (given === taken) return 0;
    return hasLineOfSight<Base>(battle.table, { id: figure.id, at, base: figure.base }, enemy)
      ? given - taken
      : 0;
  }
}

function gapAt(at: Point, { id, base }: Figure, other: Figure): Cm {
  return gap({ id, at, base }, other);
}
