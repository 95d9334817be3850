import { signal } from "@preact/signals";
import type { Phrase } from "../../rules/phrase.ts";
import type { Offer } from "../gestures/drop.ts";

export interface Notice {
  readonly message: Phrase;
  readonly offers: readonly Offer[];
  /** For a question: the label of its yes, and where the answer goes. */
  readonly question?: { readonly yes: Phrase; readonly answer: (isYes: boolean) => void };
}

/** The one message above the table, such as why a move was refused and what could be done instead. */
export class Notices {
  readonly #current = signal<Notice>();

  get current(): Notice | undefined {
    return this.#current.value;
  }

  show(message: Phrase, offers: readonly Offer[] = []): void {
    this.#replace({ message, offers });
  }

  /** Settles with the answer. A question that is dismissed, or that another notice replaces, is answered no. */
  ask(message: Phrase, yes: Phrase): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (isYes: boolean): void => {
        resolve(isYes);
        this.#current.value = undefined;
      };
      this.#replace({ message, offers: [], question: { yes, answer } });
    });
  }

  /** Returns whether there was a notice. */
  dismiss(): boolean {
    const wasShown = this.#current.peek() !== undefined;
    this.#replace(undefined);
    return wasShown;
  }

  #replace(notice: Notice | undefined): void {
    this.#current.peek()?.question?.answer(false);
    this.#current.value = notice;
  }
}
