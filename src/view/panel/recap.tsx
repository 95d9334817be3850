import type { VNode } from "preact";
import { type RecapLine, recapOf } from "../explain/recap.ts";
import { useBattle } from "../session/use-battle.ts";

const MAX_LINES = 5;

/** What others have done since this user's last go. */
export function Recap(): VNode | null {
  const here = useBattle();
  const { session, seat, words } = here;
  const lines = recapOf(words, seat.journal, here);
  if (lines.length === 0) return null;
  const show = ({ text, isLoss, figures }: RecapLine): VNode => (
    <p class={isLoss ? "sc-loss" : undefined} {...session.hover.highlights(figures)}>
      {text}
    </p>
  );
  const more = lines.slice(MAX_LINES);
  return (
    <section class="sc-recap" aria-label={words.text("recap.title")}>
      <span class="sc-heading">{words.text("recap.title")}</span>
      {lines.slice(0, MAX_LINES).map(show)}
      {more.length > 0 && (
        <details>
          <summary>{words.text("recap.more", { count: more.length })}</summary>
          {more.map(show)}
        </details>
      )}
    </section>
  );
}
