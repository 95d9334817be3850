/** T2: a door takes part of a figure's move, and a blow at one ends it. */
import { beyondWhatIsLeft, foul } from "../../../rules/commands/refusal.ts";
import { applying, modifier } from "../../../rules/dice/modifier.ts";
import type { DoorRules, DoorUse } from "../../../rules/doors/door-rules.ts";
import { type Cm, within } from "../../../rules/geometry/point.ts";
import { about, appear, spendMove } from "./action.ts";
import { allowanceOf, gaitsOf, isFast } from "./movement/gaits.ts";
import { whyItCannotMove } from "./movement/plan.ts";
import { lacksOrders, resourceUsedBy, spendOrder } from "./squads/orders.ts";
import type { Colonial, ColonialBattle, ColonialFigure, Stride } from "./state.ts";
import { isMounted } from "./status.ts";
import type { ActionId } from "./tables.ts";

/** A figure that has yet to move begins at its slowest gait. */
function strideWith(battle: ColonialBattle, figure: ColonialFigure, cost: Cm): Stride {
  const stride = figure.condition.stride ?? {
    gait: gaitsOf(battle, figure)[0] ?? "walk",
    used: 0,
    ground: null,
  };
  return { ...stride, used: stride.used + cost };
}

/** A door that begins a figure's move needs any order that the move would. */
function orderedAs({ figure, action, cost }: DoorUse<Colonial>): ActionId[] {
  return cost === undefined || figure.condition.stride ? [action] : [action, "move"];
}

export const DOOR_RULES: DoorRules<Colonial> = {
  isTimeFor: () => true,
  *objections(battle, use) {
    const { figure, cost } = use;
    yield* whyItCannotMove(battle, figure);
    if (figure.condition.prone) yield foul("mustStandUp", about(figure));
    const { gait, used, ground } = strideWith(battle, figure, cost ?? 0);
    if (isMounted(battle, figure) && isFast(gait)) yield foul("ridesTooFast", about(figure));
    const allowance = allowanceOf(battle, figure, gait, ground !== null);
    // A whole move is always enough, however slow the figure.
    if (figure.condition.stride && !within(used, allowance))
      yield beyondWhatIsLeft(cost ?? 0, used, allowance);
    yield* lacksOrders(battle, figure, ...orderedAs(use));
  },
  spend(play, use) {
    const { figure, cost } = use;
    const { stride, pace } = figure.condition;
    for (const action of orderedAs(use)) spendOrder(play, figure, action);
    const sofar = { pace: stride ? pace : "halt", reloadPoints: 0 } as const;
    if (cost === undefined) {
      spendMove(play, figure.id, sofar);
    } else {
      appear(play, figure.id);
      play.setCondition(figure.id, { ...sofar, stride: strideWith(play.battle, figure, cost) });
    }
    return true;
  },
  resourceUsed: resourceUsedBy,
  strength: ({ tables: { doors } }, { kind, condition }) =>
    applying(
      kind === "elephant" && modifier("elephant", doors.modifiers.elephant),
      condition.wounds > 0 && modifier("seriousWound", doors.modifiers.seriousWound),
    ),
};
