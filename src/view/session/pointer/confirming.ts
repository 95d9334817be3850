import type { FigureId } from "../../../rules/battle/figure.ts";
import type { Armed } from "../../gestures/intent.ts";
import type { Session } from "../session.ts";
import { isEnemyOfSelected } from "./sending.ts";

/** An action with no target shows what it would do, and waits for the player to confirm it. */
export class Confirming {
  readonly name = "confirming";

  constructor(readonly armed: Armed) {}

  /** A click on an enemy must not make some other attack instead. */
  takesClick(session: Session, id: FigureId): boolean {
    return isEnemyOfSelected(session, id);
  }
}
