import { isOnTable } from "../../../../rules/battle/figure.ts";
import { secrecyOf } from "../../../../rules/battle/knowledge.ts";
import { foul } from "../../../../rules/commands/refusal.ts";
import type { FigureAction } from "../../../../rules/ruleset/ruleset.ts";
import type { Heroic } from "../state.ts";
import { isEngaged } from "../status.ts";
import { defensibleSections } from "./barriers.ts";

/** H11: a standing order, so that no move has to stop and ask. It cannot be changed to get out of a fight. */
function barrierOrder(id: string, defends: boolean): FigureAction<Heroic> {
  return {
    id,
    rule: "H11",
    suits: (battle, figure) =>
      isOnTable(figure) &&
      figure.condition.defends !== defends &&
      (defends || defensibleSections(battle, figure).length > 0),
    *objections(battle, { figure }) {
      const changed = { ...figure, condition: { ...figure.condition, defends } };
      if (isEngaged(battle, figure) || isEngaged(battle, changed))
        yield foul("enemyAtBarrier", { figure: { figure: figure.id } });
    },
    perform(play, { figure }) {
      play.setCondition(figure.id, { defends });
      play.tell(defends ? "defendsBarriers" : "yieldsBarriers", {
        figure: figure.id,
        rule: "H11",
        ...secrecyOf(figure),
      });
      return undefined;
    },
  };
}

export const yieldBarriers = barrierOrder("yieldBarriers", false);
export const defendBarriers = barrierOrder("defendBarriers", true);
