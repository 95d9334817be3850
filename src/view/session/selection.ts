import { batch, signal } from "@preact/signals";
import { shallowEqual } from "fast-equals";
import { type Figure, type FigureId, isInPlay } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import type { Refusal } from "../../rules/commands/refusal.ts";
import { refusalIfComputerPlayed } from "../gestures/drop.ts";
import type { Viewer } from "./viewer.ts";

/** The figures that this user has selected, and the gait chosen for them. */
export class Selection {
  readonly gait = signal<string>();
  readonly #ids = signal<readonly FigureId[]>([]);

  constructor(
    private readonly viewer: Viewer,
    private readonly changed: () => void,
  ) {}

  get ids(): readonly FigureId[] {
    return this.#ids.value;
  }

  /** Those that are still in play and in sight. */
  get figures(): Figure[] {
    const { battle } = this.viewer;
    return this.ids
      .flatMap((id) => (battle && findFigure(battle, id)) ?? [])
      .filter((figure) => isInPlay(figure) && this.viewer.sees(figure));
  }

  /** Why they take no orders from this user, though a GM's rights would allow it. */
  get refusal(): Refusal | undefined {
    const { battle } = this.viewer;
    return battle && refusalIfComputerPlayed(battle, this.ids);
  }

  set(ids: readonly FigureId[]): void {
    if (shallowEqual(ids, this.#ids.peek())) return;
    batch(() => {
      this.#ids.value = ids;
      this.gait.value = undefined;
      this.changed();
    });
  }

  /** Adds a figure, or takes it out. */
  toggle(id: FigureId): void {
    this.set(this.ids.includes(id) ? this.ids.filter((each) => each !== id) : [...this.ids, id]);
  }
}
