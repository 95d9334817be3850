import { nearestFirst } from "../../opponent/uses.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import { type Figure, isFighter } from "../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../rules/battle/forces.ts";
import { type JudgedUse, judgeUse } from "../../rules/commands/act.ts";
import type { CommandOf } from "../../rules/commands/command.ts";
import { explain, impossible, type Refusal } from "../../rules/commands/refusal.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { FigureAction, Forecast, Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { BattleView } from "../battle-view.ts";

/** An action that the player has picked, and that waits for a target or for confirmation. */
export interface ReadiedAction {
  readonly action: FigureAction;
  readonly option: string | undefined;
}

/** An action as the selected figures would take it. */
export interface Intent {
  readonly action: FigureAction;
  readonly target: Figure | undefined;
  readonly command: CommandOf<"act">;
  /** One use for each figure that can take the action. */
  readonly able: readonly JudgedUse[];
  /** Why not, if no figure can take the action. */
  readonly refusal: Refusal | undefined;
}

export function intentOf(
  battle: Battle,
  figures: readonly Figure[],
  { action, option }: ReadiedAction,
  target?: Figure,
): Intent {
  const suited = figures.filter((figure) => action.suits(battle, figure));
  const judged = (suited.length > 0 ? suited : figures).map((figure) =>
    judgeUse(battle, action, { figure, target, option }),
  );
  // When the rules are not enforced, only the figures that break no rule act, if there are any.
  const legal = judged.filter(({ refusal, waived }) => !refusal && waived.length === 0);
  const allowed = legal.length > 0 ? legal : judged.filter(({ refusal }) => !refusal);
  const urgent = allowed.filter(({ use }) => !action.canWait?.(battle, use.figure));
  const able = (urgent.length > 0 ? urgent : allowed).slice(0, action.byOne ? 1 : undefined);
  const command: CommandOf<"act"> = {
    type: "act",
    action: action.id,
    figures: (able.length > 0 ? able : judged).map(({ use }) => use.figure.id),
    ...(target && { target: target.id }),
    ...(option !== undefined && { option }),
  };
  return { action, target, command, able, refusal: able.length > 0 ? undefined : refusalOfAll(judged) };
}

/** A group is told that none of it can act, and the reason that holds for most. */
function refusalOfAll(judged: readonly JudgedUse[]): Refusal | undefined {
  const refusals = judged.flatMap(({ refusal }) => refusal ?? []);
  const counts = new Map<string, number>();
  for (const { code } of refusals) counts.set(code, (counts.get(code) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const commonest = refusals.find(({ code }) => counts.get(code) === most);
  if (!commonest || refusals.length === 1) return commonest;
  return impossible("noneOfGroup", { count: refusals.length, because: explain(commonest) });
}

/** What to ask before an attack that some of the figures would waste. */
export function doubtAbout(battle: Battle, intent: Intent): Phrase | undefined {
  const count = intent.able.filter((judged) => forecastOf(battle, intent, judged)?.isFutile).length;
  if (count === 0) return undefined;
  const all = intent.able.length;
  return count === all ? phrase("selection.noChance") : phrase("selection.noChanceForSome", { count, all });
}

/** A volley is spread over the enemies within this distance of the clicked one. */
const VOLLEY_RADIUS: Cm = 10;

/** Spreads a volley over its target and the nearby enemies that are not stunned. */
export function spreadVolley({ battle, ruleset }: BattleView, intent: Intent): Intent {
  const { target, able, action, command } = intent;
  if (!target || able.length < 2 || action.target !== "enemy") return intent;
  const near = figuresWithin(battle, target, VOLLEY_RADIUS).filter(
    (other) => other.side === target.side && isFighter(other) && ruleset.lies?.(other) !== "stunned",
  );
  const spread = nearestFirst(target, near)
    .slice(0, able.length - 1)
    .map(({ id }) => id);
  return spread.length > 0 ? { ...intent, command: { ...command, spread } } : intent;
}

/** Every action that the figures could try against an enemy. The first is what a click on that enemy does. */
export function attacksOn(
  ruleset: Ruleset,
  battle: Battle,
  figures: readonly Figure[],
  target: Figure,
): Intent[] {
  if (!figures.every((figure) => areEnemies(battle, figure, target))) return [];
  const intents = ruleset.figureActions
    .filter((action) => action.target === "enemy" && figures.some((figure) => action.suits(battle, figure)))
    .map((action) => intentOf(battle, figures, { action, option: undefined }, target));
  return intents.sort((a, b) => rank(a) - rank(b));
}

/** 0 if it breaks no rule, 1 if it is let pass, and 2 if it is refused. */
export function rank({ able: [first] }: Intent): number {
  return first ? Math.min(1, first.waived.length) : 2;
}

/** Cached because the panel, the tip and the overlay all ask in every frame, and a mass charge is slow to plan. */
let cache: { battle: Battle; forecasts: Map<string, Forecast | undefined> } | undefined;

/** Returns the forecast for one of the figures that can act, by default the first. */
export function forecastOf(
  battle: Battle,
  { action, command, able }: Intent,
  judged: JudgedUse | undefined = able[0],
): Forecast | undefined {
  if (!judged || (action.target && !judged.use.target)) return undefined;
  if (cache?.battle !== battle) cache = { battle, forecasts: new Map() };
  const key = JSON.stringify([command, judged.use.figure.id]);
  if (!cache.forecasts.has(key)) cache.forecasts.set(key, action.forecast?.(battle, judged.use));
  return cache.forecasts.get(key);
}
