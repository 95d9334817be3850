import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { AimsView } from "../explain/aims.ts";
import { useWords } from "../ui/words.ts";

/** A side's briefing, and what each of its aims is worth. */
export function Aims({ aims, open }: { aims: AimsView; open: boolean }): VNode {
  const { language } = useWords();
  const element = useRef<HTMLDetailsElement>(null);
  const texts = aims.list.map(({ text }) => text).join();
  const shown = useRef({ texts, language });
  // Aims that an event has changed must not go unseen.
  useLayoutEffect(() => {
    if (element.current && shown.current.language === language && shown.current.texts !== texts)
      element.current.open = true;
    shown.current = { texts, language };
  }, [texts, language]);
  return (
    // The key makes it a new element when its default changes, whatever the user did with the old one.
    <details key={open} ref={element} class="sc-aims" open={open}>
      <summary>{aims.score}</summary>
      {aims.briefing && <p class="sc-briefing">{aims.briefing}</p>}
      <ul>
        {aims.list.map(({ text, points }) => (
          <li>
            <span>{text}</span>
            <b>{points}</b>
          </li>
        ))}
      </ul>
    </details>
  );
}
