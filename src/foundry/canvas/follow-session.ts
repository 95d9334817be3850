/** Synchronises Foundry's tokens with the session. */
import { effect, untracked } from "@preact/signals";
import type { FigureId } from "../../rules/battle/figure.ts";
import { session } from "../host/session.ts";
import type { FigureToken } from "./figure-token.ts";
import { showTable } from "./table-layers.ts";

let isSelectionDue = false;

/** A selection box controls its tokens one at a time, so the changes are batched into one selection. */
export function selectControlled(): void {
  if (isSelectionDue) return;
  isSelectionDue = true;
  queueMicrotask(() => {
    isSelectionDue = false;
    if (!canvas.ready || outOfSync(new Set(session.selection.ids)).length === 0) return;
    session.selection.set(canvas.tokens?.controlled.flatMap(({ figure }) => figure?.id ?? []) ?? []);
  });
}

export function followSession(): void {
  effect(showBattle);
  effect(() => {
    const selected = new Set(session.selection.ids);
    // Reading `seat` reruns this when the battle changes, which can hide a token or change its owner.
    if (!session.seat || !canvas.ready || isSelectionDue) return;
    // These calls run hooks and modules, and the signals that those read must not become our dependencies.
    untracked(() => {
      for (const token of outOfSync(selected)) {
        if (token.controlled) token.release();
        else token.control({ releaseOthers: false });
      }
    });
  });
}

function showBattle(): void {
  const { seat } = session;
  if (!canvas.ready) return;
  untracked(showTable);
  for (const token of canvas.tokens?.placeables ?? []) token.showFigure();
  const hud = canvas.tokens?.hud;
  if (seat && hud?.rendered && hud.object.figure) untracked(() => void hud.render());
}

/** Returns the tokens whose control differs from the selection. A selected enemy is never controlled. */
function outOfSync(selected: ReadonlySet<FigureId>): FigureToken[] {
  return (canvas.tokens?.placeables ?? []).filter((token) => {
    const { figure } = token;
    return figure && token.controlled !== (selected.has(figure.id) && token.isOwner && token.isVisible);
  });
}
