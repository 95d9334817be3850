import type { Figure } from "../../../rules/battle/figure.ts";
import type { BattleView } from "../../battle-view.ts";
import { attacksOn, type Intent } from "../../gestures/intent.ts";

/** Nothing is under way. A click on an enemy makes the selected figures' usual attack. */
export class Idle {
  readonly name = "idle";

  intentsOn({ battle, ruleset }: BattleView, figures: readonly Figure[], target: Figure): Intent[] {
    const { sides } = ruleset.due(battle);
    return figures.some(({ side }) => sides.includes(side))
      ? attacksOn(ruleset, battle, figures, target)
      : [];
  }
}
