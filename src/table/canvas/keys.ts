import type { Session } from "../../view/session/session.ts";
import { KEYS } from "../../view/tools/keys.ts";

/** The keyboard, wherever the focus is but in a field. A window gives it up to a tool, and one beside the table gives up undo. */
export function listenToKeys(session: Session): void {
  document.addEventListener("keydown", (event) => {
    const focus = event.target as Element;
    const isForTable =
      session.pointer.tool !== undefined || (focus.closest("dialog.narrow") && isUndo(event));
    if (focus.closest("input:not([type=file]), textarea, select") || (focus.closest("dialog") && !isForTable))
      return;
    if (obey(event, session)) event.preventDefault();
  });
}

function isUndo({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && codeOf(key) === "KeyZ";
}

function obey(event: KeyboardEvent, session: Session): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const code = codeOf(key);
  if (ctrlKey || metaKey || altKey) {
    const undoes = isUndo(event) && session.pointer.mode.name !== "carrying";
    if (undoes) void session.undo();
    return undoes;
  }
  if (KEYS.find((each) => each.code === code)?.press(session, shiftKey)) return true;
  if (code === "Escape") session.selection.set([]);
  return false;
}

/** A letter goes by what is printed on the key, whatever the layout. */
function codeOf(key: string): string {
  if (key === " ") return "Space";
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}
