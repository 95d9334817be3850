import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Drag } from "../../gestures/drop.ts";
import { thingPlacement } from "../../gestures/thing-drag.ts";
import { thingInView } from "../../gestures/things.ts";
import type { PointerContext } from "./context.ts";

/** The GM is moving a thing with no rule asked, by our own pointer or by keys. */
export class PlacingThing {
  readonly name = "placingThing";
  /** How far it is from where it stood. */
  readonly shift = signal<Point>({ x: 0, y: 0 });
  readonly #drag: ReadonlySignal<Drag | undefined>;

  constructor(session: PointerContext, id: string) {
    this.#drag = computed(() => {
      const [{ seat }, thing] = [session, thingInView(session.view, id)];
      return seat && thing && thingPlacement(seat.journal.battle, thing, this.shift.value);
    });
  }

  get drag(): Drag | undefined {
    return this.#drag.value;
  }
}
