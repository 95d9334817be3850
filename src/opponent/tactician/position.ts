/** What it is worth to a figure to end its move on a spot. */
import type { Figure } from "../../rules/battle/figure.ts";
import { gap, movedTo, touchesWall, wallsBetween } from "../../rules/geometry/base.ts";
import { areasAt } from "../../rules/geometry/ground.ts";
import { type Cm, distance, type Point, toward } from "../../rules/geometry/point.ts";
import { type Cover, isBarrier } from "../../rules/geometry/terrain.ts";
import { type Goal, missionOf } from "./mission.ts";
import { LookAhead } from "./look-ahead.ts";
import { Route } from "./route.ts";
import type { Situation } from "./situation.ts";

/** The gain of one usual move toward a goal. */
const PULL = { goal: 0.08, task: 0.3 };
/** The loss of being a move late at the end of the battle, for each figure's worth of points at stake. */
const LATE = { each: 0.12, most: 0.45 };
/** The share of an enemy's shot that cover saves, and what a wall is worth to one who waits behind it. */
const SHELTER: Readonly<Record<Cover, number>> = { none: 0, light: 0.14, heavy: 0.4 };
const BARRIER = 0.08;
const AMBUSH = 0.1;
const ENEMIES_CONSIDERED = 5;

export class PositionScore {
  readonly goal: Goal;
  readonly route: Route;
  /** The gain of one usual move toward its goal. */
  readonly moveWorth: number;
  /** The worth of a spot to its mission. */
  readonly progressAt: (at: Point) => number;
  /** No less than that, and quicker to tell. */
  readonly bestProgressAt: (at: Point) => number;
  readonly lookAhead: LookAhead | undefined;
  /** How much danger still counts, from 1 down to 0. */
  readonly #dangerWeight: number;
  readonly #chargers: { enemy: Figure; reach: Cm; blow: number }[];
  /** True if every goal lies straight ahead, with nothing in the way. */
  readonly #isStraight: boolean;
  readonly #shooter: { enemy: Figure; shot: number } | undefined;
  constructor(private readonly situation: Situation) {
    const { battle, figure, tactics, enemies, roundsAfterThis, posture, isLeader } = situation;
    this.lookAhead = posture.foresight && new LookAhead(situation, posture.foresight);
    const { target, isTask, finalPosition } = missionOf(situation);
    const pace = Math.max(1, situation.threat.pace);
    const route = new Route(situation, target);
    const toFinal = finalPosition === target ? route : finalPosition && new Route(situation, finalPosition);
    const lateness = finalPosition && toFinal && this.latenessOf(finalPosition, toFinal, pace);
    const goalWeight = posture.pull * (isLeader ? posture.leaderPull : 1) * (this.lookAhead?.goalFactor ?? 1);
    const pull = (isTask ? PULL.task : PULL.goal * goalWeight) / pace;
    this.goal = target;
    this.route = route;
    this.moveWorth = pull * pace;
    this.#isStraight = route.isStraight && (toFinal ?? route) === route;
    // Arriving at a task is worth a whole move. Otherwise shooting would always score higher.
    const arrival = isTask && target.radius > 0 ? PULL.task : 0;
    const progressBy = (leftBy: (route: Route) => Cm): number => {
      const short = leftBy(route);
      if (short === Infinity) return -Infinity;
      const late = lateness ? lateness(toFinal === route ? short : leftBy(toFinal)) : 0;
      return (short === 0 ? arrival : -pull * short) - late;
    };
    this.progressAt = (at) => progressBy((each) => (at === figure.at ? each.left : each.leftFrom(at)));
    this.bestProgressAt = pull < 0 ? this.progressAt : (at) => progressBy((each) => each.leastFrom(at));

    const near = enemies
      .slice(0, ENEMIES_CONSIDERED)
      .map((enemy) => ({ enemy, threat: tactics.threat(battle, enemy) }));
    this.#chargers = near
      .filter(({ threat }) => threat.charge > 0)
      .map(({ enemy, threat: { charge, blow, isNext } }) => ({
        enemy,
        reach: charge,
        blow: blow * (isNext ? 1 : (posture.foresight?.nextRound ?? 1)),
      }));
    const shooter = near.find(({ enemy, threat }) => gap(figure, enemy) < threat.range);
    this.#shooter = shooter && { enemy: shooter.enemy, shot: shooter.threat.shot };
    this.#dangerWeight =
      roundsAfterThis === 0 || isTask ? 0 : Math.max(0, 1 - battle.round / posture.patience);
  }

  /** Whether a spot could be better than the figure's own, though it is further from its goal. */
  get mayGiveGround(): boolean {
    return this.lookAhead !== undefined || !this.#isStraight || this.exposureAt(this.situation.figure.at) > 0;
  }

  /** The worth of a spot in the open, apart from its progress. */
  safetyAt(at: Point): number {
    const ahead =
      this.situation.roundsAfterThis > 0 ? (this.lookAhead?.valueAt(at, this.#dangerWeight) ?? 0) : 0;
    return ahead - this.#dangerWeight * this.situation.posture.caution * this.exposureAt(at);
  }

  /** The value that cover and walls add to a spot. */
  shelterAt(at: Point): number {
    const { battle, figure, enemies, posture } = this.situation;
    const shelterWeight = this.#dangerWeight * posture.shelter;
    const hidden = figure.hidden && at === figure.at ? AMBUSH : 0;
    const threat = this.#shooter?.enemy ?? enemies[0];
    if (!threat) return shelterWeight * hidden;

    const walls = wallsBetween(battle.table, at, toward(at, threat.at, 1.5 * figure.base)).filter(isBarrier);
    const holdsWall = walls.some((wall) => touchesWall(movedTo(figure, at), wall));
    const covers =
      walls.length > 0 ? [SHELTER.heavy] : areasAt(battle.table, at).map(({ cover }) => SHELTER[cover]);
    const fromFire = (this.#shooter?.shot ?? 0) * Math.max(0, ...covers);
    const isNearGoal = distance(at, this.goal.at) < this.goal.radius + this.situation.threat.pace / 2;
    const fromCharge = holdsWall && isNearGoal ? BARRIER + this.exposureAt(at) : 0;
    return shelterWeight * (hidden + fromFire + fromCharge);
  }

  private exposureAt(at: Point): number {
    const { base } = this.situation.figure;
    let worst = 0;
    for (const { enemy, reach, blow } of this.#chargers)
      if (distance(at, enemy.at) - (base + enemy.base) / 2 <= reach) worst = Math.max(worst, blow);
    return worst;
  }

  /** Returns the loss of having so far still to go, or nothing if the figure cannot be in time. */
  private latenessOf({ value }: Goal, route: Route, pace: Cm): ((left: Cm) => number) | undefined {
    const { roundsAfterThis, threat, posture } = this.situation;
    if (route.left > (roundsAfterThis + 1) * Math.max(pace, threat.charge) * 1.5) return undefined;
    const stake = posture.punctuality * Math.min(LATE.most, LATE.each * value);
    return (left) => {
      const moves = left / pace - roundsAfterThis * posture.headway;
      return moves > 0 ? stake * (0.4 + 0.6 * moves) : 0;
    };
  }
}
