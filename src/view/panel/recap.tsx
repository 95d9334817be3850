import type { VNode } from "preact";
import { type RecapLine, recapOf } from "../explain/recap.ts";
import { useBattle } from "../session/use-battle.ts";

/** More are folded away. Under a selection there is room for fewer. */
const MAX_LINES = { alone: 5, underSelection: 2 };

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
  const shown = session.selection.figures.length > 0 ? MAX_LINES.underSelection : MAX_LINES.alone;
  const more = lines.slice(shown);
  return (
    <section class="sc-recap" aria-label={words.text("recap.title")}>
      <span class="sc-heading">{words.text("recap.title")}</span>
      {lines.slice(0, shown).map(show)}
      {more.length > 0 && (
        <details>
          <summary>{words.text("recap.more", { count: more.length })}</summary>
          {more.map(show)}
        </details>
      )}
    </section>
  );
}
