import { signal } from "@preact/signals";
import type { FigureId } from "../../rules/battle/figure.ts";
import type { Area, Wall } from "../../rules/geometry/terrain.ts";

type Highlighting = Record<"onPointerEnter" | "onPointerLeave" | "onFocusIn" | "onFocusOut", () => void>;

/** What lies under the pointer. */
export class Hover {
  readonly figure = signal<FigureId>();
  readonly thing = signal<string>();
  readonly door = signal<string>();
  readonly terrain = signal<Area | Wall>();
  readonly #highlighted = signal<readonly FigureId[]>([]);

  /** The figures that a button or a card under the pointer is about. */
  get highlighted(): readonly FigureId[] {
    return this.#highlighted.value;
  }

  highlight(ids: readonly FigureId[]): void {
    if (ids.length > 0 || this.#highlighted.peek().length > 0) this.#highlighted.value = ids;
  }

  /** Attributes for an element that marks these figures on the table while it has the pointer or the focus. */
  highlights(ids: readonly FigureId[] = []): Highlighting {
    const [enter, leave] = [(): void => this.highlight(ids), (): void => this.highlight([])];
    return { onPointerEnter: enter, onPointerLeave: leave, onFocusIn: enter, onFocusOut: leave };
  }
}
