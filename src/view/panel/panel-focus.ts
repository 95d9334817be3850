/** Keeps the keyboard's focus, and the eye, on what needs the player. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session/context.tsx";

const BY_URGENCY = [".sc-question input", ".sc-question", ".sc-readied", ".sc-selection", ".sc-tracker"];

/** Takes the focus when the user asks for the panel, and when the control that had it is removed. */
export function usePanelFocus(panel: RefObject<HTMLElement | null>): void {
  const requests = useSession().panelRequests.value;
  const answered = useRef(requests);
  useLayoutEffect(() => {
    if (panel.current && requests !== answered.current) focusMostUrgent(panel.current);
    answered.current = requests;
  }, [requests]);

  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    let focused: Element | null = null;
    const remember = (): void => void (focused = element.querySelector(":focus-visible"));
    const observer = new MutationObserver(() => {
      const { activeElement, body } = element.ownerDocument;
      if (focused?.isConnected === false && activeElement === body) focusMostUrgent(element);
      remember();
    });
    observer.observe(element, { childList: true, subtree: true });
    const listening = new AbortController();
    // A button that was clicked shows its focus only from the next key on.
    for (const type of ["focusin", "keydown"])
      element.addEventListener(type, remember, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
}

/** The focus goes to a part or to the box for typed dice, and never to a button, so that a key held down presses nothing. */
function focusMostUrgent(panel: HTMLElement): void {
  BY_URGENCY.flatMap((selector) => panel.querySelector<HTMLElement>(selector) ?? [])[0]?.focus();
}

/** Scrolls a part back to its top whenever what it is about changes. */
export function useScrollToTop(part: RefObject<HTMLElement | null>, subjects: readonly unknown[]): void {
  useLayoutEffect(() => {
    part.current?.scrollTo({ top: 0 });
  }, subjects);
}
