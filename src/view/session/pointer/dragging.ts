import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { findFigure } from "../../../rules/battle/forces.ts";
import type { BattleView } from "../../battle-view.ts";
import { computersAmong, type Drag, droppingOn, moving, placing, refused } from "../../gestures/drop.ts";
import { type MoveOptions, type Moves, SOFT_STOP } from "../../gestures/fit.ts";
import type { Session } from "../session.ts";

/** The host is dragging figures, as Foundry does its tokens, and reports their paths. */
export class Dragging {
  readonly name = "dragging";
  readonly moves: Signal<Moves>;
  readonly #drag: ReadonlySignal<Drag | undefined>;

  constructor(session: Session, moves: Moves) {
    this.moves = signal(moves);
    this.#drag = computed(() => measure(session, this.moves.value));
  }

  get drag(): Drag | undefined {
    return this.#drag.value;
  }
}

/** What letting go would do. */
export function measure(session: Session, dragged: Moves): Drag | undefined {
  const { view, options } = session;
  if (!view) return undefined;
  const { battle } = view;
  const moves = dragged.filter(
    ({ figure, through }) => findFigure(battle, figure)?.presence === "table" && through.length > 0,
  );
  if (moves.length === 0) return undefined;
  if (battle.stage !== "playing" || options.freeMoves.value) return placing(battle, moves);
  const refusal = computersAmong(
    battle,
    moves.map(({ figure }) => figure),
  );
  if (refusal) return refused(battle, moves, refusal);
  const how = moveOptionsIn(session, view);
  return droppingOn(battle, moves, how) ?? moving(battle, moves, how);
}

export function moveOptionsIn({ selection }: Session, { ruleset }: BattleView): MoveOptions {
  return { ruleset, gait: selection.gait.value, mayShortenBy: SOFT_STOP };
}
