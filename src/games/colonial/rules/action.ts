/** What every action of a figure has in common: whose move it is, what it costs, and its order. */
import type { FigureId } from "../../../rules/battle/figure.ts";
import { reveal } from "../../../rules/battle/shared-base.ts";
import { foul, type Refusal } from "../../../rules/commands/refusal.ts";
import type { FigureAction, Use } from "../../../rules/ruleset/ruleset.ts";
import { canHalt } from "./movement/gaits.ts";
import { lacksOrders, resourceUsedBy, spendOrder } from "./squads/orders.ts";
import type { Colonial, ColonialBattle, ColonialFigure, ColonialPlay, Condition } from "./state.ts";
import { hasTheMove, isEngaged, isMounted, isStunned } from "./status.ts";
import type { ActionId } from "./tables.ts";

export type ColonialAction = FigureAction<Colonial>;
export type ColonialUse = Use<Colonial>;

interface OrderedAction extends ColonialAction {
  readonly id: ActionId;
}

/** An action that is open only to a figure fit to act, and that takes an order if the tables say so. */
export function orderedAction(action: OrderedAction): ColonialAction {
  return {
    ...action,
    resourceUsed: (battle, figure) => resourceUsedBy(battle, figure, action.id),
    *objections(battle, use) {
      yield* unfitToAct(battle, use.figure);
      yield* action.objections(battle, use);
      yield* lacksOrders(battle, use.figure, action.id);
    },
    perform(play, use) {
      spendOrder(play, use.figure, action.id);
      return action.perform(play, use);
    },
  };
}

export function unfitToAct(battle: ColonialBattle, figure: ColonialFigure): Refusal[] {
  const { stunned, nerve } = figure.condition;
  const reasons: Refusal[] = [];
  if (!hasTheMove(battle, figure)) reasons.push(foul("notItsMove", about(figure)));
  if (isStunned(figure)) reasons.push(foul("stunned", { ...about(figure), moves: stunned }));
  if (nerve === "fleeing") reasons.push(foul("isFleeing", about(figure)));
  return reasons;
}

export function moveIsSpent(figure: ColonialFigure): Refusal[] {
  return figure.condition.acted ? [foul("moveSpent", about(figure))] : [];
}

/** C17: why a figure cannot take an action that needs its whole move. */
export function* lacksWholeMove(battle: ColonialBattle, figure: ColonialFigure): Iterable<Refusal> {
  const { acted, stride, did } = figure.condition;
  yield* moveIsSpent(figure);
  if (!acted && (stride || did.length > 0)) yield foul("takesWholeMove", about(figure));
  if (isMounted(battle, figure) && !canHalt(figure)) yield foul("mustHalt", about(figure));
}

export function heldInMelee(battle: ColonialBattle, figure: ColonialFigure): Refusal[] {
  return isEngaged(battle, figure) ? [foul("heldInMelee", about(figure))] : [];
}

export function hesitates(figure: ColonialFigure): Refusal[] {
  return figure.condition.nerve === "hesitant" ? [foul("hesitant", about(figure))] : [];
}

/** Spends the figure's move on an action in place. This resets its reload points (C27). */
export function spendMove(play: ColonialPlay, id: FigureId, changes: Partial<Condition> = {}): void {
  appear(play, id);
  play.setCondition(id, { acted: true, pace: "halt", reloadPoints: 0, did: [], ...changes });
}

export function appear(play: ColonialPlay, id: FigureId): void {
  reveal(play, id, "C19");
}

/** Puts a figure or an animal in another's squad. */
export function transfer(play: ColonialPlay, id: FigureId, { squad, side }: ColonialFigure): void {
  play.setFigure(id, { squad, side });
}

export function about({ id }: ColonialFigure): { figure: { figure: FigureId } } {
  return { figure: { figure: id } };
}
