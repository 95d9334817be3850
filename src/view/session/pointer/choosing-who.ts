import { type Signal, signal } from "@preact/signals";
import type { FigureId } from "../../../rules/battle/figure.ts";
import type { Command } from "../../../rules/commands/command.ts";
import { rationedCommand, type Rationing, toggleClaim } from "../../gestures/rationing.ts";
import type { Session } from "../session.ts";
import { isEnemyOfSelected } from "./sending.ts";

/** More figures want an order than their squad has, and the player says who goes. */
export class ChoosingWho {
  readonly name = "choosingWho";
  readonly #rationing: Signal<Rationing>;

  constructor(rationing: Rationing) {
    this.#rationing = signal(rationing);
  }

  get rationing(): Rationing {
    return this.#rationing.value;
  }

  get command(): Command {
    return rationedCommand(this.rationing);
  }

  /** A click picks or drops one of those that want an order. On an enemy it does nothing, least of all fire. */
  takesClick(session: Session, id: FigureId): boolean {
    this.#rationing.value = toggleClaim(this.rationing, id);
    return session.selection.ids.includes(id) || isEnemyOfSelected(session, id);
  }
}
