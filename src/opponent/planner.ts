/** The hard level's search: it plays the next rounds out under a few postures, with dice of its own, and keeps the best. */
import { deviation, greatest, mean } from "d3-array";
import type { Battle } from "../rules/battle/battle.ts";
import { isInPlay, isOnTable, type SideId } from "../rules/battle/figure.ts";
import { areAllied } from "../rules/battle/forces.ts";
import { scoreOf } from "../rules/victory/aims.ts";
import type { GamePlay } from "./game.ts";
import { type Plan, type Posture, USUAL, variantsOf } from "./posture.ts";
import { inFigures } from "./tactician/valuation.ts";
import type { Tactics } from "./tactics.ts";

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

/** The budget for one plan, in figures times rounds played. It is not a time limit, so that a seed always gives the same plan. */
const BUDGET = { most: 2400, perFigure: 120 };
const ROUNDS_AHEAD = 3;
/** A posture is given this many trials before it can be dropped, or taken. */
const FIRST_TRIALS = 3;
/** Trials are noisy, so a posture must beat the usual one by so many standard errors. */
const STANDARD_ERRORS = 1;
const VICTORY = 2;

export function planFor({ tactics }: GamePlay, { battle, side, seed }: PlanRequest, playOn: PlayOn): Plan {
  const start = asFarAsKnown(battle);
  const squads = battle.squads.filter((squad) => squad.side === side && squad.level === "hard");
  const planOf = (posture: Posture): Plan => Object.fromEntries(squads.map(({ id }) => [id, posture]));
  const usual = tactics?.posture ?? USUAL;
  let rivals = variantsOf(usual).map((posture) => ({ posture, leads: new Array<number>() }));
  const figures = Math.max(1, start.figures.filter(isOnTable).length);
  const budget = Math.min(BUDGET.most / figures, BUDGET.perFigure);
  // A large battle is played less far ahead, and a very large one not at all.
  const rounds = Math.min(
    ROUNDS_AHEAD,
    (battle.settings.rounds ?? Infinity) - battle.round + 1,
    Math.floor(budget / (FIRST_TRIALS * (1 + rivals.length))),
  );
  const isDone = ({ round }: Battle): boolean => round >= battle.round + rounds;
  let trials = rounds > 0 ? budget / rounds : 0;

  // Every posture is tried with the same seeds, and is dropped once it falls behind the usual one.
  for (let played = 1; rivals.length > 0 && trials > rivals.length; played++) {
    const worth = (posture: Posture): number =>
      valueOf(tactics, playOn(start, side, planOf(posture), seed + played, isDone), side);
    const toBeat = worth(usual);
    for (const { posture, leads } of rivals) leads.push(worth(posture) - toBeat);
    trials -= 1 + rivals.length;
    if (played >= FIRST_TRIALS) rivals = rivals.filter(({ leads }) => (mean(leads) ?? 0) > 0);
  }
  const best = greatest(rivals, ({ leads }) => confidentLead(leads));
  return planOf(best && confidentLead(best.leads) > 0 ? best.posture : usual);
}

function confidentLead(leads: readonly number[]): number {
  if (leads.length < FIRST_TRIALS) return 0;
  return (mean(leads) ?? 0) - (STANDARD_ERRORS * (deviation(leads) ?? 0)) / Math.sqrt(leads.length);
}

/** The battle for the trials: without unseen enemies and scenario events, and with every squad at the normal level. */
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

/** A side's lead in remaining strength and in points, measured in figures. */
function valueOf(tactics: Tactics | undefined, battle: Battle, side: SideId): number {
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
    ? points / 4 + (winner === undefined ? 0 : sign(winner) * VICTORY)
    : (strength + points) / 2;
}
