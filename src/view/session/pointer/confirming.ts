import type { FigureId } from "../../../rules/battle/figure.ts";
import type { ReadiedAction } from "../../gestures/intent.ts";
import type { PointerContext } from "./context.ts";
import { isEnemyOfSelected } from "./sending.ts";

/** An action with no target shows what it would do, and waits for the player to confirm it. */
export class Confirming {
  readonly name = "confirming";

  constructor(readonly readied: ReadiedAction) {}

  /** A click on an enemy must not make some other attack instead. */
  holdsClickOn(session: PointerContext, id: FigureId): boolean {
    return isEnemyOfSelected(session, id);
  }
}
