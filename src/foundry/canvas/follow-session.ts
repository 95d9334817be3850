/** Keeps Foundry's tokens and the session in step. */
import { effect, untracked } from "@preact/signals";
import type { FigureId } from "../../rules/battle/figure.ts";
import { session } from "../host/session.ts";
import type { FigureToken } from "./figure-token.ts";
import { showTable } from "./table-layers.ts";

let isSelectionDue = false;

/** A marquee controls its tokens one by one, and they make one selection. */
export function selectControlled(): void {
  if (isSelectionDue) return;
  isSelectionDue = true;
  queueMicrotask(() => {
    isSelectionDue = false;
    if (!canvas.ready || outOfStep(new Set(session.selection.ids)).length === 0) return;
    session.selection.set(canvas.tokens?.controlled.flatMap(({ figure }) => figure?.id ?? []) ?? []);
  });
}

export function followSession(): void {
  effect(showBattle);
  effect(() => {
    const selected = new Set(session.selection.ids);
    // A change of the battle can hide a token, or give it to this user.
    if (!session.seat || !canvas.ready || isSelectionDue) return;
    // Foundry's hooks and modules run within these calls, and what they read is not ours to follow.
    untracked(() => {
      for (const token of outOfStep(selected)) {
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

/** The selection may also hold an enemy, which a player can look at but not control. */
function outOfStep(selected: ReadonlySet<FigureId>): FigureToken[] {
  return (canvas.tokens?.placeables ?? []).filter((token) => {
    const { figure } = token;
    return figure && token.controlled !== (selected.has(figure.id) && token.isOwner && token.isVisible);
  });
}
