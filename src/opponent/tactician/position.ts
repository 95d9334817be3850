/** What it is worth to a figure to end its move on a spot. */
import type { Path } from "../../rules/geometry/path.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { gap, movedTo, touchesWall, wallsBetween } from "../../rules/geometry/base.ts";
import { areasAt } from "../../rules/geometry/ground.ts";
import { type Cm, distance, type Point, toward } from "../../rules/geometry/point.ts";
import { type Cover, isBarrier } from "../../rules/geometry/terrain.ts";
import { marchOf } from "./distance-map.ts";
import { type Goal, missionOf } from "./mission.ts";
import type { Situation } from "./situation.ts";

/** The gain of one usual move toward a goal. */
const PULL = { goal: 0.08, task: 0.3 };
/** The loss of being a move late at the end of the battle, for each figure's worth of points at stake. */
const LATE = { each: 0.12, most: 0.45 };
/** Terrain and the crowd cost a marching figure some of each move. */
const HEADWAY = 0.75;
/** The share of an enemy's shot that cover saves, and what a wall is worth to one who waits behind it. */
const SHELTER: Readonly<Record<Cover, number>> = { none: 0, light: 0.14, heavy: 0.4 };
const BARRIER = 0.08;
const AMBUSH = 0.1;
/** Caution wears off over this many rounds, so that two careful sides cannot wait for each other for ever. */
const PATIENCE = 12;
const ENEMIES_HEEDED = 5;

export class PositionScore {
  readonly goal: Goal;
  /** The way to the goal, on a table too large for the map of distances to show a door. */
  way: Path | undefined;
  /** The worth of a spot to its mission. */
  readonly progressAt: (at: Point) => number;
  readonly #chargers: { enemy: Figure; reach: Cm; blow: number }[];
  readonly #shooter: { enemy: Figure; shot: number } | undefined;
  readonly #caution: number;

  constructor(private readonly situation: Situation) {
    const { battle, figure, tactics, enemies, roundsAfterThis } = situation;
    const { lure, isTask, station } = missionOf(situation);
    const pace = Math.max(1, situation.threat.pace);
    const toLure = this.shortOf(lure);
    const lateness = station
      ? this.latenessAt(station, station === lure ? toLure : this.shortOf(station), pace)
      : () => 0;
    const pull = (isTask ? PULL.task : PULL.goal * situation.posture.pull) / pace;
    this.goal = lure;
    this.progressAt = (at) => -pull * toLure(at) - lateness(at);

    const near = enemies
      .slice(0, ENEMIES_HEEDED)
      .map((enemy) => ({ enemy, ...tactics.threat(battle, enemy) }));
    this.#chargers = near
      .map(({ enemy, charge, blow }) => ({ enemy, blow, reach: charge }))
      .filter(({ reach }) => reach > 0);
    this.#shooter = near.find(({ enemy, range }) => gap(figure, enemy) < range);
    this.#caution =
      roundsAfterThis === 0 ? 0 : situation.posture.caution * Math.max(0, 1 - battle.round / PATIENCE);
  }

  /** The worth of a spot in the open. */
  valueAt(at: Point): number {
    return this.progressAt(at) - this.#caution * this.exposureAt(at);
  }

  /** What the terrain adds to that. */
  shelterAt(at: Point): number {
    const { battle, figure, enemies } = this.situation;
    const hidden = figure.hidden && at === figure.at ? AMBUSH : 0;
    const threat = this.#shooter?.enemy ?? enemies[0];
    if (!threat) return this.#caution * hidden;

    const walls = wallsBetween(battle.table, at, toward(at, threat.at, 1.5 * figure.base)).filter(isBarrier);
    const holdsWall = walls.some((wall) => touchesWall(movedTo(figure, at), wall));
    const covers =
      walls.length > 0 ? [SHELTER.heavy] : areasAt(battle.table, at).map(({ cover }) => SHELTER[cover]);
    const fromFire = (this.#shooter?.shot ?? 0) * Math.max(0, ...covers);
    const isNearGoal = distance(at, this.goal.at) < this.goal.radius + this.situation.threat.pace / 2;
    const fromCharge = holdsWall && isNearGoal ? BARRIER + this.exposureAt(at) : 0;
    return this.#caution * (hidden + fromFire + fromCharge);
  }

  private exposureAt(at: Point): number {
    const { base } = this.situation.figure;
    let worst = 0;
    for (const { enemy, reach, blow } of this.#chargers)
      if (distance(at, enemy.at) - (base + enemy.base) / 2 <= reach) worst = Math.max(worst, blow);
    return worst;
  }

  /** How far a spot is from being near enough. */
  private shortOf({ at: goal, radius }: Goal): (at: Point) => Cm {
    const { battle, figure, tactics } = this.situation;
    const march = marchOf(battle.table, figure, tactics.going(battle, figure), goal);
    this.way ??= march.way;
    return (at) => (distance(at, goal) <= radius ? 0 : Math.max(0, march(at) - radius));
  }

  private latenessAt({ value }: Goal, shortOf: (at: Point) => Cm, pace: Cm): (at: Point) => number {
    const { figure, roundsAfterThis, threat } = this.situation;
    const isHopeless = shortOf(figure.at) > (roundsAfterThis + 1) * Math.max(pace, threat.charge) * 1.5;
    const stake = isHopeless ? 0 : Math.min(LATE.most, LATE.each * value);
    return (at) => {
      const moves = shortOf(at) / pace - roundsAfterThis * HEADWAY;
      return moves > 0 ? stake * (0.4 + 0.6 * moves) : 0;
    };
  }
}
