import type { Hand } from "../../view/hand/hand.ts";
import { KEYS } from "../../view/hand/keys.ts";

/** The keyboard, wherever the focus is but in a field. A window gives it up only to a tool. */
export function listenToKeys(hand: Hand): void {
  document.addEventListener("keydown", (event) => {
    const focus = event.target as Element;
    if (focus.closest("input, textarea, select") || (focus.closest("dialog") && !hand.tool)) return;
    if (obey(event, hand)) event.preventDefault();
  });
}

function obey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent, hand: Hand): boolean {
  const code = codeOf(key);
  if (ctrlKey || metaKey || altKey) {
    const undoes = code === "KeyZ" && !altKey && !hand.groupDrag.active;
    if (undoes) void hand.undo();
    return undoes;
  }
  if (KEYS.find((each) => each.code === code)?.press(hand, shiftKey)) return true;
  if (code === "Escape") hand.select([]);
  return false;
}

/** A letter goes by what is printed on the key, whatever the layout. */
function codeOf(key: string): string {
  if (key === " ") return "Space";
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}
