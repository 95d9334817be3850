/** Keeps Foundry's tokens and the hand in step. */
import type { HandChange } from "../../view/hand/hand.ts";
import { hand } from "../session.ts";
import type { FigureToken } from "./figure-token.ts";
import { showTable } from "./table-layers.ts";

let isSelectionDue = false;

/** A marquee controls its tokens one by one, and they make one selection. */
export function selectControlled(): void {
  if (isSelectionDue) return;
  isSelectionDue = true;
  queueMicrotask(() => {
    isSelectionDue = false;
    if (!canvas.ready || outOfStep().length === 0) return;
    hand.select(canvas.tokens?.controlled.flatMap(({ figure }) => figure?.id ?? []) ?? []);
  });
}

export function followHand(change: HandChange): void {
  if (!canvas.ready || change === "pointer") return;
  if (change === "battle") {
    showTable();
    for (const token of canvas.tokens?.placeables ?? []) token.showFigure();
    const hud = canvas.tokens?.hud;
    if (hud?.rendered && hud.object.figure) void hud.render();
  }
  for (const token of isSelectionDue ? [] : outOfStep()) {
    if (token.controlled) token.release();
    else token.control({ releaseOthers: false });
  }
}

/** The hand may also hold an enemy, which a player can look at but not control. */
function outOfStep(): FigureToken[] {
  const selected = new Set(hand.selected);
  return (canvas.tokens?.placeables ?? []).filter((token) => {
    const { figure } = token;
    return figure && token.controlled !== (selected.has(figure.id) && token.isOwner && token.isVisible);
  });
}
