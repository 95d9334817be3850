import type { Battle } from "../battle/battle.ts";
import { type Figure, type FigureId, isInPlay } from "../battle/figure.ts";
import { areEnemies, figureOf, findFigure } from "../battle/forces.ts";
import type { Procedure } from "../dice/procedure.ts";
import type { Option } from "../dice/question.ts";
import { phrase } from "../phrase.ts";
import type { FigureAction, Ruleset, TurnAction, Use } from "../ruleset/ruleset.ts";
import type { CommandOf } from "./command.ts";
import { tellLeftOut, tellWaived } from "./notes.ts";
import type { Play } from "./play.ts";
import { impossible, type Refusal, type Verdict, verdictOn } from "./refusal.ts";

export interface JudgedUse extends Verdict {
  /** The use with its option settled. */
  readonly use: Use;
}

/** Whether a figure may take an action. With no target, whether it might against some target. */
export function judgeUse(battle: Battle, action: FigureAction, asked: Use): JudgedUse {
  const suits = isInPlay(asked.figure) && action.suits(battle, asked.figure);
  const options = suits ? action.options?.(battle, asked.figure) : undefined;
  const use = { ...asked, option: asked.option ?? options?.[0]?.id };
  const refusal =
    suits && isOffered(use.option, options) ? wrongTarget(battle, action, use) : unsuited(action, use);
  return { use, ...verdictOn(refusal ? [refusal] : action.objections(battle, use), battle.settings) };
}

export function judgeTurnAction(battle: Battle, action: TurnAction, option: string | undefined): Verdict {
  const offered = action.suits(battle) && isOffered(option, action.options?.(battle));
  const objections = offered ? (action.objections?.(battle, option) ?? []) : [notNow(action)];
  return verdictOn(objections, battle.settings);
}

export function findTurnAction(ruleset: Ruleset, id: string): TurnAction | undefined {
  return ruleset.turnActions.find((action) => action.id === id);
}

/** Takes an action with every figure that can, one after another. The command is refused only if none can. */
export function* takeAction(
  ruleset: Ruleset,
  play: Play,
  command: CommandOf<"act">,
): Procedure<Refusal | undefined> {
  const turnAction = findTurnAction(ruleset, command.action);
  if (turnAction) return yield* takeTurnAction(play, turnAction, command.option);

  const action = ruleset.figureActions.find(({ id }) => id === command.action);
  if (!action) return impossible("unknownAction", { action: command.action });
  if (command.figures.length === 0) return impossible("noFigure");
  if (action.target && command.target === undefined) return impossible("noTarget");

  const leftOut = new Map<FigureId, Refusal>();
  const before = play.battle;
  const named =
    action.target && command.target !== undefined ? [command.target, ...(command.spread ?? [])] : [];
  let targets: FigureId[] = named.filter((id) => findFigure(before, id));
  // Skip a target that this same volley has already stunned.
  const hasFallen = (target: Figure): boolean =>
    action.target === "enemy" &&
    ruleset.lies?.(target) === "stunned" &&
    ruleset.lies(figureOf(before, target.id)) !== "stunned";
  for (const id of command.figures) {
    const uses: JudgedUse[] = (
      targets.length > 0 ? targets.map((each) => play.figure(each)) : [undefined]
    ).map((target) => {
      const judged = judgeUse(play.battle, action, {
        figure: play.figure(id),
        target,
        option: command.option,
      });
      return target && hasFallen(target)
        ? { ...judged, refusal: impossible("alreadyDown", { target: { figure: target.id } }) }
        : judged;
    });
    const { use, refusal, waived }: JudgedUse = uses.find((each) => !each.refusal) ?? (uses[0] as JudgedUse);
    if (!refusal)
      targets = targets.toSorted((a, b) => Number(a === use.target?.id) - Number(b === use.target?.id));
    if (refusal) {
      leftOut.set(id, refusal);
    } else {
      tellWaived(play, waived);
      yield* action.perform(play, use) ?? [];
    }
  }
  return tellLeftOut(play, leftOut, command.figures.length);
}

function* takeTurnAction(
  play: Play,
  action: TurnAction,
  asked: string | undefined,
): Procedure<Refusal | undefined> {
  const option = asked ?? (action.suits(play.battle) ? action.options?.(play.battle)[0]?.id : undefined);
  const { refusal, waived } = judgeTurnAction(play.battle, action, option);
  if (refusal) return refusal;
  tellWaived(play, waived);
  yield* action.perform(play, option) ?? [];
  return undefined;
}

function isOffered(option: string | undefined, options: readonly Option[] | undefined): boolean {
  return options ? options.some(({ id }) => id === option) : option === undefined;
}

function wrongTarget(battle: Battle, action: FigureAction, { figure, target }: Use): Refusal | undefined {
  if (!target) return undefined;
  if (!isInPlay(target)) return impossible("notOnTheTable", { figure: { figure: target.id } });
  const hostile = areEnemies(battle, figure, target);
  if (action.target === "enemy" && !hostile)
    return impossible("notAnEnemy", { target: { figure: target.id } });
  if (action.target === "friend" && hostile)
    return impossible("notAFriend", { target: { figure: target.id } });
  return undefined;
}

function unsuited({ id }: FigureAction, { figure }: Use): Refusal {
  return impossible("unsuited", { figure: { figure: figure.id }, action: phrase(`action.${id}.name`) });
}

function notNow({ id }: TurnAction): Refusal {
  return impossible("notNow", { action: phrase(`action.${id}.name`) });
}
