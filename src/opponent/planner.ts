/** The hard level: it plays the next rounds out under each posture, with dice of its own, and keeps the best. */
import { findRuleset, tacticsFor } from "../games/index.ts";
import type { Battle } from "../rules/battle/battle.ts";
import { isInPlay, isOnTable, type SideId } from "../rules/battle/figure.ts";
import { areAllied } from "../rules/battle/forces.ts";
import { scoreOf } from "../rules/victory/conditions.ts";
import { type Plan, USUAL, variantsOf } from "./tactician/posture.ts";
import { inFigures } from "./tactician/valuation.ts";

export interface PlanRequest {
  /** As the side knows it. */
  readonly battle: Battle;
  readonly side: SideId;
  readonly seed: number;
}

/** Plays a battle on until `isDone`, with one side following a plan. */
export type PlayOn = (
  battle: Battle,
  side: SideId,
  plan: Plan,
  seed: number,
  isDone: (battle: Battle) => boolean,
) => Battle;

/** The work of one plan, in figures played for a round. It is never counted in time, so that a seed repeats. */
const BUDGET = { most: 3000, perFigure: 100 };
const ROUNDS_AHEAD = 2;
/** What a plan must gain over the usual one, in figures, since trials are noisy. */
const MARGIN = 0.15;
const VICTORY = 3;

export function planFor({ battle, side, seed }: PlanRequest, playOn: PlayOn): Plan {
  const start = asFarAsKnown(battle);
  const squads = start.squads.filter(
    (squad) =>
      squad.side === side && battle.squads.some(({ id, level }) => id === squad.id && level === "hard"),
  );
  const ruleset = findRuleset(battle.ruleset);
  const usual = (ruleset && tacticsFor(ruleset)?.posture) ?? USUAL;
  const figures = Math.max(1, start.figures.filter(isOnTable).length);
  const isDone = ({ round }: Battle): boolean => round >= battle.round + ROUNDS_AHEAD;
  let trials = Math.min(BUDGET.most, BUDGET.perFigure * figures) / (figures * ROUNDS_AHEAD);
  let plans = variantsOf(usual).map((posture) => ({
    plan: Object.fromEntries(squads.map(({ id }) => [id, posture])),
    total: 0,
    lead: posture === usual ? MARGIN : 0,
  }));
  // Every plan meets the same dice, and the worst is dropped as the trials go by.
  const share = trials / plans.length;
  for (let played = 1; trials >= plans.length && plans.length > 1; played++) {
    for (const each of plans)
      each.total += each.lead + valueOf(playOn(start, side, each.plan, seed + played, isDone), side);
    trials -= plans.length;
    plans.sort((a, b) => b.total - a.total);
    if (played >= share / 2 && plans.length > 2) plans = plans.slice(0, -1);
  }
  return plans[0]?.plan ?? {};
}

/** Enemies that it cannot see, and events that it cannot know of, are left out. Everyone plays the quick way. */
function asFarAsKnown(battle: Battle): Battle {
  return {
    ...battle,
    events: [],
    figures: battle.figures.map((figure) =>
      figure.presence === "unseen" ? { ...figure, presence: "reserve" } : figure,
    ),
    squads: battle.squads.map((squad) => ({ ...squad, player: null, computer: true, level: "normal" })),
    settings: { ...battle.settings, dice: "rolled" },
  };
}

/** In figures: the strength that is left and the points that are scored, each less the enemy's. */
function valueOf(battle: Battle, side: SideId): number {
  const ruleset = findRuleset(battle.ruleset);
  const tactics = ruleset && tacticsFor(ruleset);
  const sign = (other: SideId): number => (areAllied(battle, side, other) ? 1 : -1);
  const strength = battle.figures
    .filter(isInPlay)
    .reduce((sum, figure) => sum + sign(figure.side) * (tactics?.strength(battle, figure) ?? 1), 0);
  const points = battle.sides.reduce(
    (sum, each) => sum + sign(each.id) * inFigures(each, { points: scoreOf(battle, each) }),
    0,
  );
  const [winner] = battle.result?.winners ?? [];
  return battle.stage === "over"
    ? points / 2 + (winner === undefined ? 0 : sign(winner) * VICTORY)
    : (strength + points) / 2;
}
