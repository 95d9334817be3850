/** Every gain and loss is counted in figures: putting one ordinary enemy out of the fight gains 1. */
import type { Battle } from "../rules/battle/battle.ts";
import { areEnemies } from "../rules/battle/forces.ts";
import type { Command } from "../rules/commands/command.ts";
import type { Figure, FigureId } from "../rules/battle/figure.ts";
import type { FigureAction, Forecast, MovePlan, Use } from "../rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../rules/ruleset/types.ts";
import type { Choice } from "../rules/dice/question.ts";
import type { Cm } from "../rules/geometry/point.ts";
import { type Blast, seenInBlast } from "../rules/special/firepower.ts";
import type { Posture } from "./posture.ts";

/** A battle, with what each figure in it is worth to the side that looks at it. */
export interface Valuation<R extends RulesetTypes = RulesetTypes> {
  readonly battle: Battle<R>;
  /** The weight of fighting strength against victory points: 1, or less near the end of the battle. */
  readonly future: number;
  /** What is gained by the loss of an enemy, or lost with a friend. */
  worth(figure: Figure<R>): number;
  /** Whether the side's aims want this figure taken somewhere that it is not. */
  wants(figure: Figure<R>): boolean;
}

/** The exact chance that a forecast gives to an outcome. */
export type Odds = (of: string) => number;

export interface Appraisal<R extends RulesetTypes = RulesetTypes> {
  readonly action: FigureAction<R>;
  /** It leaves the figure's move untouched, so it is taken first if it gains anything. */
  readonly free?: boolean;
  /** The range within which targets are considered. By default it is the width of the figure's base. */
  range?(battle: Battle<R>, figure: Figure<R>): Cm;
  gain(valuation: Valuation<R>, use: Use<R>, odds: Odds): number;
}

/** What a figure can do to an enemy in one turn, roughly. */
export interface Threat {
  /** Its usual move, and its longest charge. */
  readonly pace: Cm;
  readonly charge: Cm;
  /** What it gains by charging rather than being charged. */
  readonly blow: number;
  /** How far it can shoot, and what a shot is worth. */
  readonly range: Cm;
  readonly shot: number;
  /** The same, at a given range and in the open. */
  fire(range: Cm): number;
  /** Whether it moves again before the next blows are struck. */
  readonly isNext: boolean;
}

/** The share of a figure's worth that it can expect to lose. */
export interface Risk<R extends RulesetTypes = RulesetTypes> {
  readonly figure: Figure<R>;
  readonly share: number;
}

/** The game-specific knowledge of the computer player. It reads the rest from the ruleset's forecasts. */
export interface Tactics<R extends RulesetTypes = RulesetTypes> {
  readonly appraisals: readonly Appraisal<R>[];
  /** The hard level's weights, which `npm run tune` finds. Without them it has the usual ones. */
  readonly posture?: Posture;
  /** The ordinary way to shoot. */
  readonly shot: FigureAction<R>;
  /** The blast of the gun that a figure holds, which special rules can widen. */
  gunBlast?(battle: Battle<R>, gunner: Figure<R>, target: Figure<R>): Blast | undefined;
  /** What a figure adds to its side's fighting power. */
  strength(battle: Battle<R>, figure: Figure<R>): number;
  threat(battle: Battle<R>, figure: Figure<R>): Threat;
  /** What moving at a gait gives up, or Infinity if it never pays. */
  gaitCost(valuation: Valuation<R>, figure: Figure<R>, gait: string | undefined): number;
  /** The chance that a figure falls at a gait, whatever its path. */
  fallChance?(battle: Battle<R>, figure: Figure<R>, gait: string): number;
  chargeGain(valuation: Valuation<R>, plan: MovePlan, odds: Odds): number;
  /** The risks in all the melees that some figures are in or linked to, now or after a move. */
  risks?(battle: Battle<R>, around: readonly FigureId[], after?: MovePlan): Risk<R>[];
  /** What a figure gains by touching another without charging it. */
  touchGain(valuation: Valuation<R>, figure: Figure<R>, other: Figure<R>): number;
  /** Those of lower rank act first. */
  rank(battle: Battle<R>, figure: Figure<R>): number;
  /** The animal that goes where this figure goes. */
  ledBy?(figure: Figure<R>): FigureId | null;
  /** What whole squads do before their figures act one by one. */
  opening?(valuation: () => Valuation<R>, figures: readonly Figure<R>[]): Iterable<Command>;
  /** What a figure at the hard level does once all have moved. */
  closing?(valuation: Valuation<R>, figure: Figure<R>): Command | undefined;
  /** An answer better than the suggested one. */
  choose?(valuation: Valuation<R>, choice: Choice): string | undefined;
}

/** The net value of some risks to a figure's side. */
export function netValueOf(valuation: Valuation, figure: Figure, risks: readonly Risk[]): number {
  return risks.reduce(
    (sum, risk) =>
      sum +
      (areEnemies(valuation.battle, figure, risk.figure) ? 1 : -1) *
        risk.share *
        valuation.worth(risk.figure),
    0,
  );
}

/** The worth of the other enemies that a blast on a target would catch, less that of the friends. */
export function blastWorth(
  valuation: Valuation,
  shooter: Figure,
  blast: Blast | undefined,
  target: Figure,
): number {
  const caught = seenInBlast(valuation.battle, shooter, blast, target);
  return netValueOf(
    valuation,
    shooter,
    caught.map((figure) => ({ figure, share: 1 })),
  );
}

/** The forecast is made only if its odds are asked for. */
export function oddsOf(forecast: () => Forecast | undefined): Odds {
  let odds: Forecast["odds"] | undefined;
  return (of) => (odds ??= forecast()?.odds ?? []).find((each) => each.of === of)?.chance ?? 0;
}
