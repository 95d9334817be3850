import type { Entry } from "../../rules/journal/journal.ts";
import { sidesInView } from "../battle-view.ts";
import type { Hand } from "../hand/hand.ts";
import { pointOutFigures } from "../hand/point-out.ts";
import type { Seat } from "../host.ts";
import { Live } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { linkRules } from "../reference/rule-links.ts";
import { cardOf } from "./card.ts";
import { renderCard } from "./render-card.ts";

const PAGE = 40;

/** The battle's cards, the latest first. Those taken back stay, struck through. */
export function mountLog(element: HTMLElement, hand: Hand): () => void {
  const { host } = hand;
  let rendered = new WeakMap<Entry, string>();
  let renderedFor = "";
  let shown = PAGE;

  const present = (seat: Seat): object => {
    const { journal } = seat;
    const known = sidesInView(host, seat);
    if (known.join() !== renderedFor) [rendered, renderedFor] = [new WeakMap(), known.join()];
    const cards: object[] = [];
    const undone = new Set<number | undefined>();
    let place = journal.entries.length - 1;
    for (
      let entry = journal.entries[place];
      entry && cards.length < shown;
      entry = journal.entries[--place]
    ) {
      undone.add(entry.undoes);
      if (!rendered.has(entry)) {
        const card = cardOf(journal, place, known);
        rendered.set(entry, card ? renderCard(host.words, card) : "");
      }
      const html = rendered.get(entry);
      if (html) cards.push({ place, html, undone: undone.has(place) });
    }
    return { cards, more: place >= 0 };
  };

  const live = new Live(element, () => render(host.words, "card/log", host.seat ? present(host.seat) : {}), {
    showEarlier() {
      shown += PAGE;
      live.refresh();
    },
  });
  linkRules(element, hand);
  pointOutFigures(element, hand);
  live.follow(host);
  return () => live.dispose();
}
