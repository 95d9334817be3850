/** A figure's legal actions and moves, as commands. */
import { judgeUse } from "../rules/commands/act.ts";
import type { Battle } from "../rules/battle/battle.ts";
import type { Command } from "../rules/commands/command.ts";
import type { Figure } from "../rules/battle/figure.ts";
import { enemiesOf } from "../rules/battle/forces.ts";
import type { FigureAction, MovePlan, Use } from "../rules/ruleset/ruleset.ts";
import type { RulesetTypes } from "../rules/ruleset/types.ts";
import { gap } from "../rules/geometry/base.ts";

/** The legal uses of an action: for each option, the first `few` legal targets. */
export function* usesOf(
  battle: Battle,
  figure: Figure,
  action: FigureAction,
  targets: () => readonly Figure[],
  few = Infinity,
): Generator<Use, undefined> {
  if (!action.suits(battle, figure)) return;
  for (const option of action.options?.(battle, figure).map(({ id }) => id) ?? [undefined]) {
    if (judgeUse(battle, action, { figure, option }).refusal) continue;
    let found = 0;
    for (const target of action.target ? targets() : [undefined]) {
      if (target && judgeUse(battle, action, { figure, option, target }).refusal) continue;
      yield { figure, option, target };
      if (++found >= few) break;
    }
  }
}

export function acting({ id }: FigureAction, { figure, target, option }: Use): Command {
  return {
    type: "act",
    action: id,
    figures: [figure.id],
    ...(target && { target: target.id }),
    ...(option !== undefined && { option }),
  };
}

export function moving({ figure, path, gait }: MovePlan): Command {
  return { type: "move", moves: [{ figure, through: path.slice(1) }], gait };
}

/** The enemies on the table, the nearest first. */
export function enemiesByRange<R extends RulesetTypes>(battle: Battle<R>, figure: Figure): Figure<R>[] {
  return nearestFirst(figure, enemiesOf(battle, figure));
}

export function nearestFirst<F extends Figure>(figure: Figure, others: readonly F[]): F[] {
  return others
    .map((other) => ({ other, range: gap(figure, other) }))
    .sort((a, b) => a.range - b.range)
    .map(({ other }) => other);
}
