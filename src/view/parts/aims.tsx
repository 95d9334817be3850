import type { VNode } from "preact";
import type { AimsView } from "../explain/aims.ts";

/** A side's briefing, and what each of its aims is worth. */
export function Aims({ aims, open }: { aims: AimsView; open: boolean }): VNode {
  return (
    // The key makes it a new element when its default changes, whatever the user did with the old one.
    <details key={open} class="sc-aims" open={open}>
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
