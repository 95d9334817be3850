import { batch, signal } from "@preact/signals";
import { shallowEqual } from "fast-equals";
import { type Figure, type FigureId, isInPlay } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import type { Refusal } from "../../rules/commands/refusal.ts";
import type { Thing } from "../../rules/things/thing.ts";
import { thingInView } from "../gestures/things.ts";
import { refusalIfComputerPlayed } from "../gestures/drop.ts";
import type { Viewer } from "./viewer.ts";

/** The figures that this user has selected, the gait chosen for them, and a thing selected since. */
export class Selection {
  readonly gait = signal<string>();
  readonly #ids = signal<readonly FigureId[]>([]);
  readonly #thing = signal<string>();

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

  /** While there is one, the keys carry and turn it instead of the figures. */
  get thing(): Thing | undefined {
    const id = this.#thing.value;
    return id === undefined ? undefined : thingInView(this.viewer.view, id);
  }

  setThing(id: string | undefined): void {
    this.#thing.value = id;
  }

  set(ids: readonly FigureId[]): void {
    this.setThing(undefined);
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
