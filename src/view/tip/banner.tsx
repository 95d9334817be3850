import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useSession } from "../session/context.tsx";
import { type AwaitedInput, whenAwaited } from "../turn-alert.ts";

const SHOWN_MILLISECONDS = 2600;

/** Tells a player who was waiting that the battle now waits for them: over the table, and in the title of a tab out of sight. */
export function Banner(): VNode {
  const { host } = useSession();
  const call = useSignal<AwaitedInput>();
  const text = call.value && host.words.text(`call.${call.value}`);
  const hide = (): void => void (call.value = undefined);

  // It must not outlast the call, and lie over the summary or the next player's move.
  useLayoutEffect(() => whenAwaited(host, (latest) => (call.value = latest), hide), [host]);

  useLayoutEffect(() => {
    if (text === undefined) return;
    const { title } = document;
    let fading: ReturnType<typeof setTimeout> | undefined;
    const fadeOnceSeen = (): void => {
      document.title = document.hidden ? `${text} · ${title}` : title;
      clearTimeout(fading);
      if (!document.hidden) fading = setTimeout(hide, SHOWN_MILLISECONDS);
    };
    fadeOnceSeen();
    document.addEventListener("visibilitychange", fadeOnceSeen);
    return () => {
      document.removeEventListener("visibilitychange", fadeOnceSeen);
      clearTimeout(fading);
      document.title = title;
    };
  }, [text]);

  return (
    <div class="sc-banner" role="status">
      {text}
    </div>
  );
}
