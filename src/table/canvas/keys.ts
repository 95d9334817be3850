import type { Session } from "../../view/session/session.ts";
import { KEYS } from "../../view/tools/keys.ts";

/**
 * Handles the table's keys, except in a form field. In a dialog they work only while a tool is active, but undo
 * also works in a narrow dialog beside the table.
 */
export function listenToKeys(session: Session): void {
  document.addEventListener("keydown", (event) => {
    const focus = event.target as Element;
    const isForTable =
      session.pointer.tool !== undefined || (focus.closest("dialog.narrow") && isUndo(event));
    if (focus.closest("input:not([type=file]), textarea, select") || (focus.closest("dialog") && !isForTable))
      return;
    if (handleKey(event, session)) event.preventDefault();
  });
}

function isUndo({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && codeOf(key) === "KeyZ";
}

function handleKey(event: KeyboardEvent, session: Session): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const code = codeOf(key);
  if (ctrlKey || metaKey || altKey) {
    const undoes = isUndo(event) && !session.pointer.lifted;
    if (undoes) void session.undo();
    return undoes;
  }
  if (KEYS.find((each) => each.code === code)?.press(session, shiftKey)) return true;
  if (code === "Escape") session.selection.set([]);
  return false;
}

/** Letters are matched by the character typed, not by the key's position, so any layout works. */
function codeOf(key: string): string {
  if (key === " ") return "Space";
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}
