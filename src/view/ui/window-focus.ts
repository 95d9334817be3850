export const TEXT_CONTROL = "textarea, input:is([type=text], [type=search], :not([type])), [contenteditable]";

/**
 * Moves the focus into a window that has opened, unless the user is typing elsewhere, and keeps it there when the
 * focused control is removed. Returns a function to call before the window closes, which returns the focus.
 */
export function takeFocus(content: HTMLElement, frame: HTMLElement): () => void {
  const opener = focusedIn(content);
  const focus = (): void => content.focus({ preventScroll: true });
  content.tabIndex = -1;
  if (!frame.contains(opener) && !opener?.matches(TEXT_CONTROL)) focus();

  let last: HTMLElement | null = null;
  content.addEventListener("focusin", () => (last = focusedIn(content)));
  const observer = new MutationObserver(() => {
    if (last?.isConnected !== false) return;
    last = null;
    if (!focusedIn(content)) focus();
  });
  observer.observe(content, { childList: true, subtree: true });

  return () => {
    observer.disconnect();
    const focused = focusedIn(content);
    if (focused && !frame.contains(focused)) return;
    // A control enters its text when it is left.
    focused?.blur();
    opener?.focus({ preventScroll: true });
  };
}

function focusedIn({ ownerDocument }: HTMLElement): HTMLElement | null {
  const { activeElement, body } = ownerDocument;
  // `instanceof` would fail in a window that has been popped out.
  return activeElement === body ? null : (activeElement as HTMLElement | null);
}
