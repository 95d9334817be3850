import type { SideId } from "../../rules/battle/figure.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import type { Host } from "../host.ts";
import { type Card, cardOf } from "./card.ts";
import { joinMoves } from "./gather.ts";
import { renderCard } from "./render-card.ts";

export interface LogItem {
  /** The place in the journal of its first entry. */
  readonly place: number;
  readonly html: string;
  readonly isUndone: boolean;
}

/** The cards of a journal as some sides know it. Each is worked out once. */
export class LogCards {
  readonly #cards = new Map<number, Card | undefined>();
  /** By the places of its first and last entries. */
  readonly #rendered = new Map<string, string>();

  constructor(
    private readonly host: Pick<Host, "games" | "words">,
    private readonly journal: Journal,
    private readonly sides: readonly SideId[],
  ) {}

  /** The latest first. Moves that a squad's figures made one after another share a card. */
  latest(count: number): { items: LogItem[]; hasEarlier: boolean } {
    const { entries } = this.journal;
    const runs: { first: number; last: number; card: Card; isUndone: boolean }[] = [];
    const undone = new Set<number | undefined>();
    let place = entries.length - 1;
    for (; place >= 0; place--) {
      undone.add(entries[place]?.undoes);
      const [card, later, isUndone] = [this.#cardAt(place), runs.at(-1), undone.has(place)];
      if (!card) continue;
      const joined = later?.isUndone === isUndone ? joinMoves(card, later.card) : undefined;
      if (later && joined) Object.assign(later, { first: place, card: joined });
      else if (runs.length < count) runs.push({ first: place, last: place, card, isUndone });
      else break;
    }
    const items = runs.map(({ first, last, card, isUndone }) => {
      const key = `${first} ${last}`;
      const html = this.#rendered.get(key) ?? renderCard(this.host.words, card);
      this.#rendered.set(key, html);
      return { place: first, html, isUndone };
    });
    return { items, hasEarlier: place >= 0 };
  }

  #cardAt(place: number): Card | undefined {
    if (!this.#cards.has(place))
      this.#cards.set(place, cardOf(this.host.games, this.journal, place, this.sides));
    return this.#cards.get(place);
  }
}
