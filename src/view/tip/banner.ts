import { whenAwaited } from "./turn-alert.ts";
import type { Host } from "../host.ts";

const SHOWN_MILLISECONDS = 2600;

/** Tells a player who was waiting that the battle now waits for them: over the table, and in the title of a tab out of sight. */
export function mountBanner(element: HTMLElement, host: Host): () => void {
  const page = element.ownerDocument;
  element.className = "sc-banner";
  element.role = "status";
  let fading: ReturnType<typeof setTimeout> | undefined;
  let title: string | undefined;

  const restoreTitle = (): void => {
    page.title = title ?? page.title;
    title = undefined;
  };
  const fadeOnceSeen = (): void => {
    if (page.hidden) return;
    restoreTitle();
    clearTimeout(fading);
    fading = setTimeout(() => element.replaceChildren(), SHOWN_MILLISECONDS);
  };
  const show = (call: string): void => {
    element.textContent = host.words.text(`call.${call}`);
    if (page.hidden) page.title = `${element.textContent} · ${(title ??= page.title)}`;
    fadeOnceSeen();
  };
  // It must not outlast the call, and lie over the summary or the next player's move.
  const clear = (): void => {
    element.replaceChildren();
    restoreTitle();
  };
  page.addEventListener("visibilitychange", fadeOnceSeen);
  const stop = whenAwaited(host, show, clear);
  return () => {
    stop();
    clearTimeout(fading);
    page.removeEventListener("visibilitychange", fadeOnceSeen);
  };
}
