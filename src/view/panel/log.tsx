import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { LogCards } from "../card/log-cards.ts";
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
  const cards = useMemo(() => new LogCards(session.host, journal, sides), [journal, sides.join()]);
  const { items, hasEarlier } = cards.latest(wanted.value);

  return (
    <section
      class="sc-log"
      role="log"
      aria-label={words.text("log.title")}
      tabIndex={0}
      {...cardListeners(session)}
    >
      {items.map(({ place, html, isUndone }) => (
        <div
          key={place}
          class={isUndone ? "sc-undone" : undefined}
          dangerouslySetInnerHTML={{ __html: html }}
        />
      ))}
      {items.length === 0 && <Aside>{words.text("log.empty")}</Aside>}
      {hasEarlier && (
        <Button name="showEarlier" onClick={() => (wanted.value += PAGE)}>
          {words.text("log.earlier")}
        </Button>
      )}
    </section>
  );
}
