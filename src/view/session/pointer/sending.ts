import type { FigureId } from "../../../rules/battle/figure.ts";
import { areEnemies, findFigure } from "../../../rules/battle/forces.ts";
import type { Drag } from "../../gestures/drop.ts";
import type { PointerContext } from "./context.ts";

/** An order is on its way to the referee. A dropped path stays on show until the answer comes. */
export class Sending {
  readonly name = "sending";

  constructor(readonly drag: Drag | undefined) {}

  /** An impatient second click must neither repeat the attack nor select its target. */
  holdsClickOn(session: PointerContext, id: FigureId): boolean {
    return isEnemyOfSelected(session, id);
  }
}

export function isEnemyOfSelected({ battle, selection }: PointerContext, id: FigureId): boolean {
  const clicked = battle && findFigure(battle, id);
  return !!battle && !!clicked && selection.figures.some((figure) => areEnemies(battle, figure, clicked));
}
