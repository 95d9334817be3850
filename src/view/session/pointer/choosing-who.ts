import { type Signal, signal } from "@preact/signals";
import type { FigureId } from "../../../rules/battle/figure.ts";
import type { Command } from "../../../rules/commands/command.ts";
import { allocatedCommand, type Allocation, toggleClaim } from "../../gestures/allocation.ts";
import type { Aiming } from "./aiming.ts";
import type { PointerContext } from "./context.ts";
import { isEnemyOfSelected } from "./sending.ts";

/** More figures want an order than their squad has, and the player says who goes. */
export class ChoosingWho {
  readonly name = "choosingWho";
  readonly #allocation: Signal<Allocation>;

  constructor(
    allocation: Allocation,
    /** The choice of a target that led here. Escape goes back to it. */
    readonly aiming: Aiming | undefined,
  ) {
    this.#allocation = signal(allocation);
  }

  get allocation(): Allocation {
    return this.#allocation.value;
  }

  get command(): Command {
    return allocatedCommand(this.allocation);
  }

  /** Picks or drops a figure, if it is one of those that want an order. */
  toggle(id: FigureId): void {
    this.#allocation.value = toggleClaim(this.allocation, id);
  }

  /** A click on an enemy does nothing, least of all fire. */
  holdsClickOn(session: PointerContext, id: FigureId): boolean {
    return session.selection.ids.includes(id) || isEnemyOfSelected(session, id);
  }
}
