import type { Battle } from "../battle/battle.ts";
import { applyEvents } from "./draft.ts";
import { reversalOf } from "./events.ts";
import type { Journal } from "./journal.ts";

/** A read-only cursor that steps forward and back through a journal. */
export class Replay {
  #step = 0;
  #battle: Battle;

  constructor(readonly journal: Journal) {
    this.#battle = journal.start;
  }

  /** How many entries have been played. */
  get step(): number {
    return this.#step;
  }

  get battle(): Battle {
    return this.#battle;
  }

  goTo(wanted: number): void {
    const { entries } = this.journal;
    const step = Math.max(0, Math.min(entries.length, wanted));
    const forward = entries.slice(this.#step, step).flatMap(({ events }) => events);
    const back = reversalOf(entries.slice(step, this.#step).flatMap(({ events }) => events));
    this.#battle = applyEvents(this.#battle, [...forward, ...back]);
    this.#step = step;
  }
}
