import type { FigureAction } from "../../../../rules/ruleset/ruleset.ts";
import { gearEffect } from "../kit.ts";
import type { Heroic } from "../state.ts";

/** H28: a standing order, given at any time, so that no fight has to stop and ask. */
function shieldOrder(id: string, shielding: boolean): FigureAction<Heroic> {
  return {
    id,
    rule: "H28",
    suits: (battle, figure) =>
      figure.condition.shielding !== shielding && gearEffect(battle, figure, "shieldingDice") > 0,
    objections: () => [],
    perform(play, { figure }) {
      play.setCondition(figure.id, { shielding });
      if (shielding) play.tell("raisesShield", { figure: figure.id, rule: "H28" });
      else play.tell("lowersShield", { figure: figure.id, rule: "H28" });
      return undefined;
    },
  };
}

export const raiseShield = shieldOrder("raiseShield", true);
export const lowerShield = shieldOrder("lowerShield", false);
