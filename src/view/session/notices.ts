import { signal } from "@preact/signals";
import type { Phrase } from "../../rules/phrase.ts";
import type { Offer } from "../gestures/drop.ts";

export interface Notice {
  readonly message: Phrase;
  readonly offers: readonly Offer[];
}

/** The one message above the table, such as why a move was refused and what could be done instead. */
export class Notices {
  readonly #current = signal<Notice>();

  get current(): Notice | undefined {
    return this.#current.value;
  }

  show(message: Phrase, offers: readonly Offer[] = []): void {
    this.#current.value = { message, offers };
  }

  /** Returns whether there was a notice. */
  dismiss(): boolean {
    const wasShown = this.#current.peek() !== undefined;
    this.#current.value = undefined;
    return wasShown;
  }
}
