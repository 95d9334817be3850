import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Entry } from "../../rules/journal/journal.ts";
import { cardOf } from "../card/card.ts";
import { renderCard } from "../card/render-card.ts";
import { cardListeners } from "../screens/card-listeners.ts";
import { useBattle } from "../session/use-battle.ts";
import { Button } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

const PAGE = 40;

/** The battle's cards, the latest first. Those taken back stay, struck through. */
export function Log(): VNode {
  const { session, seat, sides, words } = useBattle();
  const { journal } = seat;
  const wanted = useSignal(PAGE);
  const rendered = useMemo(() => new WeakMap<Entry, string>(), [sides.join()]);

  const cards: VNode[] = [];
  const undone = new Set<number | undefined>();
  let place = journal.entries.length - 1;
  for (
    let entry = journal.entries[place];
    entry && cards.length < wanted.value;
    entry = journal.entries[--place]
  ) {
    undone.add(entry.undoes);
    if (!rendered.has(entry)) {
      const card = cardOf(journal, place, sides);
      rendered.set(entry, card ? renderCard(words, card) : "");
    }
    const html = rendered.get(entry);
    if (html)
      cards.push(
        <div
          key={place}
          class={undone.has(place) ? "sc-undone" : undefined}
          dangerouslySetInnerHTML={{ __html: html }}
        />,
      );
  }

  return (
    <section
      class="sc-log"
      role="log"
      aria-label={words.text("log.title")}
      tabIndex={0}
      {...cardListeners(session)}
    >
      {cards.length > 0 ? cards : <Aside>{words.text("log.empty")}</Aside>}
      {place >= 0 && (
        <Button name="showEarlier" onClick={() => (wanted.value += PAGE)}>
          {words.text("log.earlier")}
        </Button>
      )}
    </section>
  );
}
