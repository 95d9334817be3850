import type { Figure } from "../../../rules/battle/figure.ts";
import type { BattleView } from "../../battle-view.ts";
import { type ReadiedAction, intentOf, type Intent } from "../../gestures/intent.ts";

/** An action has been picked, and a click names its target. */
export class Aiming {
  readonly name = "aiming";

  constructor(readonly readied: ReadiedAction) {}

  intentsOn({ battle }: BattleView, figures: readonly Figure[], target: Figure): Intent[] {
    return [intentOf(battle, figures, this.readied, target)];
  }
}
