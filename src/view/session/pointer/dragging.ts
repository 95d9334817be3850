import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { findFigure } from "../../../rules/battle/forces.ts";
import type { BattleView } from "../../battle-view.ts";
import {
  refusalIfComputerPlayed,
  type Drag,
  dropOnFigure,
  moveDrag,
  placementDrag,
  refusedDrag,
} from "../../gestures/drop.ts";
import { type MoveOptions, type Moves, OVERSHOOT_TOLERANCE } from "../../gestures/fit.ts";
import { withLoads } from "../../gestures/thing-drag.ts";
import type { PointerContext } from "./context.ts";

/** The host is dragging figures, as Foundry does its tokens, and reports their paths. */
export class Dragging {
  readonly name = "dragging";
  readonly moves: Signal<Moves>;
  readonly #drag: ReadonlySignal<Drag | undefined>;

  constructor(session: PointerContext, moves: Moves) {
    this.moves = signal(moves);
    this.#drag = computed(() => measure(session, this.moves.value));
  }

  get drag(): Drag | undefined {
    return this.#drag.value;
  }
}

/** Whether a drag sets things and figures down with no rule asked. */
export function isPlacing({ battle, options }: PointerContext): boolean {
  return battle?.stage !== "playing" || options.freeMoves.value;
}

/** What letting go would do. */
export function measure(session: PointerContext, dragged: Moves, view = session.view): Drag | undefined {
  if (!view) return undefined;
  const { battle } = view;
  const moves = dragged.filter(
    ({ figure, through }) => findFigure(battle, figure)?.presence === "table" && through.length > 0,
  );
  if (moves.length === 0) return undefined;
  if (isPlacing(session)) return withLoads(battle, placementDrag(battle, moves));
  const refusal = refusalIfComputerPlayed(
    battle,
    moves.map(({ figure }) => figure),
  );
  if (refusal) return refusedDrag(battle, moves, refusal);
  const how = moveOptionsIn(session, view);
  return dropOnFigure(battle, moves, how) ?? withLoads(battle, moveDrag(battle, moves, how));
}

export function moveOptionsIn({ selection }: PointerContext, { ruleset }: BattleView): MoveOptions {
  return { ruleset, gait: selection.gait.value, mayShortenBy: OVERSHOOT_TOLERANCE };
}
