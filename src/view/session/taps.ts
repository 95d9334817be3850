import { batch, effect } from "@preact/signals";
import { shallowEqual } from "fast-equals";
import type { Session } from "./session.ts";

type Target = "figure" | "thing" | "door";

/** A finger cannot hover, so a first tap shows the tip, and a second acts only while that same tip is on show. */
export class Taps {
  #first: { readonly target: Target; readonly id: string; readonly stopWatching: () => void } | undefined;

  constructor(private readonly session: Session) {}

  /** Returns whether this tap is to act. If not, it shows the tip. */
  isSecond(target: Target, id: string): boolean {
    if (this.#first?.target === target && this.#first.id === id) return true;
    batch(() => {
      this.forget();
      // A notice would hide the tip.
      this.session.notices.dismiss();
      this.session.hover[target].value = id;
    });
    const shown = this.#circumstances(target);
    const stopWatching = effect(() => {
      if (!shallowEqual(this.#circumstances(target), shown)) this.forget();
    });
    this.#first = { target, id, stopWatching };
    return false;
  }

  /** Takes away the tip of a first tap. */
  forget(): void {
    const first = this.#first;
    if (!first) return;
    this.#first = undefined;
    first.stopWatching();
    const hovered = this.session.hover[first.target];
    if (hovered.peek() === first.id) hovered.value = undefined;
  }

  /** All that decides whether the tip shows, and what a second tap would do. */
  #circumstances(target: Target): unknown[] {
    const { hover, seat, selection, pointer, notices, options } = this.session;
    return [
      hover[target].value,
      seat?.journal.battle,
      selection.ids,
      pointer.tool,
      pointer.lifted,
      // A tap on a door or a thing may itself ready the action that the next tap confirms.
      target === "figure" && pointer.readied,
      notices.current,
      options.spreadsFire.value,
      options.freeMoves.value,
    ];
  }
}
