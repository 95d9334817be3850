/** H13: lying down and standing up. */
import { beyondWhatIsLeft } from "../../../../rules/commands/refusal.ts";
import type { FigureAction } from "../../../../rules/ruleset/ruleset.ts";
import { within } from "../../../../rules/geometry/point.ts";
import { whyItCannotMove } from "../action.ts";
import { isRider, moveOf } from "../kit.ts";
import type { Heroic } from "../state.ts";
import { activity } from "../sides.ts";
import { postureCost } from "./plan.ts";
import { beginMove } from "./travel.ts";

function changeOfPosture(id: string, prone: boolean): FigureAction<Heroic> {
  return {
    id,
    rule: "H13",
    suits: (battle, figure) =>
      activity(battle) === "move" &&
      figure.presence === "table" &&
      figure.condition.prone !== prone &&
      !(prone && isRider(battle, figure)),
    *objections(battle, { figure }) {
      yield* whyItCannotMove(battle, figure);
      const used = figure.condition.moved + postureCost(battle, figure);
      const allowance = moveOf(battle, figure);
      if (!within(used, allowance)) yield beyondWhatIsLeft(postureCost(battle, figure), used, allowance);
    },
    *perform(play, { figure }) {
      if (!(yield* beginMove(play, figure.id))) return;
      play.setCondition(figure.id, {
        prone,
        moved: figure.condition.moved + postureCost(play.battle, figure),
      });
      if (prone) play.tell("goesProne", { figure: figure.id, rule: "H13" });
      else play.tell("getsUp", { figure: figure.id, rule: "H13" });
    },
  };
}

export const goProne = changeOfPosture("goProne", true);
export const getUp = changeOfPosture("getUp", false);
