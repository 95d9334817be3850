/** The best moves of one figure: into contact, or to better ground. */
import type { Figure } from "../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../rules/battle/forces.ts";
import type { MovePlan, Reach } from "../../rules/battle/ruleset.ts";
import { gap } from "../../rules/geometry/base.ts";
import { endOf } from "../../rules/geometry/path.ts";
import { distance, type Point, toward } from "../../rules/geometry/point.ts";
import { type Odds, oddsOf } from "../tactics/tactics.ts";
import type { Ways } from "../ways.ts";
import { Footing } from "./footing.ts";
import type { Situation } from "./situation.ts";
import { openSpots, shelteredSpots } from "./spots.ts";

export interface Move {
  readonly plan: MovePlan;
  /** Over staying where it is. */
  readonly gain: number;
}

const CONTACTS_TRIED = 3;
const DETOURS_TRIED = 1;
/** A fall costs the next move too. */
const FALL = 0.15;
/** A move that gains less than this is fidgeting. */
const WORTH_MOVING = 0.004;

export class Moves {
  readonly #footing: Footing;
  readonly #here: number;

  constructor(
    private readonly situation: Situation,
    private readonly ways: Ways,
  ) {
    const { at } = situation.figure;
    this.#footing = new Footing(situation);
    this.#here = this.#footing.valueAt(at) + this.#footing.shelterAt(at);
  }

  /** Charges, and other moves that are made in order to touch someone. */
  intoContact(): Move[] {
    const { battle, figure, outlook, tactics } = this.situation;
    const targets = figuresWithin(battle, figure, this.ways.furthest)
      .map((other) => ({ other, touch: tactics.touchGain(outlook, figure, other) }))
      .filter(({ other, touch }) => touch > 0 || this.isChargeable(other))
      .sort((a, b) => b.touch - a.touch || gap(figure, a.other) - gap(figure, b.other))
      .slice(0, CONTACTS_TRIED);
    return targets.flatMap(({ other, touch }) => {
      const plan = this.ways.into(other);
      if (!plan) return [];
      const odds = this.oddsOf(plan);
      const contact = plan.contacts.length > 0 ? tactics.chargeGain(outlook, plan, odds) : touch;
      const ground = this.#footing.progressAt(endOf(plan.path)) - this.#here;
      return {
        plan,
        gain: risking(contact + ground, odds("falls")) - tactics.gaitCost(outlook, figure, plan.gait),
      };
    });
  }

  /** The moves that gain more than `toBeat`, the best first. Each is checked only when it is asked for. */
  *toBetterGround(toBeat: number): Generator<Move, undefined> {
    const { at: start } = this.situation.figure;
    const { ways } = this;
    const spots = ways.gaits
      .flatMap((gait, index) => this.spotsFor(gait, ways.gaits[index - 1]))
      .filter(({ gain }) => gain > toBeat + WORTH_MOVING)
      .sort((a, b) => b.gain - a.gain);

    let detours = DETOURS_TRIED;
    for (const { at, gait, gain } of spots) {
      if (!ways.hasRoomAt(at)) continue;
      const direct = ways.along([start, at], [gait]);
      const isShort = distance(start, at) < 0.9 * gait.left;
      const detour = !direct && isShort && detours-- > 0 ? ways.round([at], gait.left) : undefined;
      const plan = direct ?? (detour && ways.along(detour, [gait]));
      if (plan?.contacts.length === 0) yield { plan, gain };
    }
  }

  private spotsFor(gait: Reach, slower: Reach | undefined): { at: Point; gait: Reach; gain: number }[] {
    const { battle, figure, outlook, ruleset, tactics } = this.situation;
    const footing = this.#footing;
    const cost = tactics.gaitCost(outlook, figure, gait.gait);
    if (cost === Infinity) return [];
    const falls = this.oddsOf(ruleset.movement.plan(battle, figure, [figure.at], gait.gait))("falls");
    const weigh = (at: Point, shelter: number): { at: Point; gait: Reach; gain: number } => ({
      at,
      gait,
      gain: risking(footing.valueAt(at) + shelter - this.#here, falls) - cost,
    });

    const { at: goal, radius } = footing.goal;
    const arrival = toward(goal, figure.at, radius);
    const open = openSpots(figure, goal, (slower?.left ?? 0) * 0.7, gait.left);
    return [
      ...[...open, ...(distance(figure.at, arrival) < gait.left ? [arrival] : [])].map((at) => weigh(at, 0)),
      ...shelteredSpots(battle.table, figure, gait.left).map((at) => weigh(at, footing.shelterAt(at))),
    ];
  }

  private isChargeable(other: Figure): boolean {
    const { battle, figure, outlook, menace } = this.situation;
    return menace.charge > 0 && areEnemies(battle, figure, other) && outlook.worth(other) > 0;
  }

  private oddsOf(plan: MovePlan): Odds {
    const { battle, ruleset } = this.situation;
    return oddsOf(() => ruleset.movement.forecast(battle, plan));
  }
}

function risking(gain: number, falls: number): number {
  return (1 - falls) * gain - falls * FALL;
}
