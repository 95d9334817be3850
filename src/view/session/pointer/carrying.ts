import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Figure, isOnTable } from "../../../rules/battle/figure.ts";
import type { Point } from "../../../rules/geometry/point.ts";
import type { BattleView } from "../../battle-view.ts";
import type { Drag } from "../../gestures/drop.ts";
import type { Moves } from "../../gestures/fit.ts";
import type { Intent } from "../../gestures/intent.ts";
import { afterTaking } from "../../gestures/thing-drag.ts";
import type { PointerContext } from "./context.ts";
import { measure } from "./dragging.ts";

/** The selected figures are being moved by our own pointer or by keys. All go by the same shifts. */
export class Carrying {
  readonly name = "carrying";
  /** How far they are from where they stood. */
  readonly shift = signal<Point>({ x: 0, y: 0 });
  readonly #corners = signal<readonly Point[]>([]);
  readonly #figures: readonly Figure[];
  readonly #drag: ReadonlySignal<Drag | undefined>;
  readonly #view: ReadonlySignal<BattleView | undefined>;

  constructor(
    session: PointerContext,
    grabbed: Figure,
    /** How the grabbed figure first takes up the thing by which it is dragged. */
    readonly taking?: Intent,
  ) {
    const others = session.selection.figures.filter((each) => each.id !== grabbed.id && isOnTable(each));
    this.#figures = [grabbed, ...others];
    this.#view = computed(() => {
      const { view } = session;
      return view && taking && { ...view, battle: afterTaking(view.battle, taking) };
    });
    this.#drag = computed(() => measure(session, this.moves, this.viewAfterTaking));
  }

  get viewAfterTaking(): BattleView | undefined {
    return this.#view.value;
  }

  get drag(): Drag | undefined {
    return this.#drag.value;
  }

  get moves(): Moves {
    const shift = this.shift.value;
    const shifts = [...this.#corners.value.filter((corner) => corner !== shift), shift];
    return this.#figures.map(({ id, at }) => ({
      figure: id,
      through: shifts.map(({ x, y }) => ({ x: at.x + x, y: at.y + y })),
    }));
  }

  addCorner(): void {
    this.#corners.value = [...this.#corners.value, this.shift.value];
  }

  removeCorner(): void {
    this.#corners.value = this.#corners.value.slice(0, -1);
  }
}
