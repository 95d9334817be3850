import { GAMES } from "../games/index.ts";
import { PAINTER } from "../games/painter.ts";
import { startWorker } from "../games/start-worker.ts";
import type { Battle } from "../rules/battle/battle.ts";
import type { Point } from "../rules/geometry/point.ts";
import { type Entry, Journal } from "../rules/journal/journal.ts";
import type { Host, HostWindow, Seat, Store } from "../view/host.ts";
import type { Words } from "../view/language/words.ts";
import { Listeners } from "../view/listeners.ts";
import { type BrowserStore, CLIENT_STORE, WORLD_STORE } from "./browser-store.ts";
import { discardBattle, storeBattle, storeEntry } from "./stored-battles.ts";
import { TableSeat } from "./table-seat.ts";
import { showWindow, raiseWindow } from "./window.tsx";

export class TableHost implements Host {
  readonly raiseWindow = raiseWindow;
  readonly games = GAMES;
  readonly painter = PAINTER;
  readonly startWorker = startWorker;
  readonly hotSeat = true;
  readonly isGm = true;
  readonly isReferee = true;
  readonly isPaused = false;
  readonly volume = 0.5;
  readonly players = [];
  readonly worldStore: Store;
  readonly clientStore: Store;
  seats: readonly Seat[];
  seat: Seat | undefined;
  /** The board sets this once it exists. */
  bringIntoView: (points: readonly Point[]) => void = () => undefined;

  readonly #listeners = new Listeners();
  readonly #pictureUrls = new Map<string, string>();

  constructor(
    readonly words: Words,
    private readonly store: BrowserStore,
    journals: ReadonlyMap<string, Journal>,
  ) {
    this.worldStore = store.section(WORLD_STORE, () => this.#listeners.notify());
    this.clientStore = store.section(CLIENT_STORE, () => this.#listeners.notify());
    this.seats = Array.from(journals, ([id, journal]) => this.seatAt(id, journal));
    this.seat = this.seats.find(({ id }) => id === this.clientStore.get("battle")) ?? this.seats.at(-1);
  }

  async open(start: Battle, entries?: readonly Entry[]): Promise<Seat> {
    const seat = await this.keep(start, entries);
    await this.turnTo(seat);
    return seat;
  }

  async keep(start: Battle, entries: readonly Entry[] = []): Promise<Seat> {
    const { ruleset } = GAMES.get(start.ruleset);
    // Ids sort by age.
    const seat = this.seatAt(
      `${Date.now()}-${crypto.randomUUID().slice(0, 8)}`,
      new Journal(ruleset, start, entries),
    );
    await storeBattle(this.store, seat.id, seat.journal);
    this.seats = [...this.seats, seat];
    this.#listeners.notify();
    return seat;
  }

  async turnTo(seat: Seat): Promise<void> {
    await this.clientStore.set("battle", seat.id);
    this.seat = seat;
    this.#listeners.notify();
  }

  bringEveryoneTo(seat: Seat): Promise<void> {
    return this.turnTo(seat);
  }

  async discard(seat: Seat): Promise<void> {
    await discardBattle(this.store, seat.id);
    this.seats = this.seats.filter((each) => each !== seat);
    if (this.seat === seat) this.seat = this.seats.at(-1);
    this.#listeners.notify();
  }

  watch(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  openWindow(screen: HostWindow): void {
    showWindow(this.words, screen);
  }

  async keepPicture(picture: File): Promise<string> {
    const source = `${crypto.randomUUID()}-${picture.name}`;
    await this.store.set(`picture/${source}`, picture);
    return source;
  }

  /** Only locally stored pictures are shown, so an imported battle cannot make the page fetch a URL. */
  pictureUrl(source: string): Promise<string> {
    const picture = this.store.get(`picture/${source}`);
    if (picture instanceof Blob && !this.#pictureUrls.has(source))
      this.#pictureUrls.set(source, URL.createObjectURL(picture));
    return Promise.resolve(this.#pictureUrls.get(source) ?? "data:,");
  }

  private seatAt(id: string, journal: Journal): Seat {
    const keep = (place: number, entry: Entry): Promise<void> => storeEntry(this.store, id, place, entry);
    return new TableSeat(id, journal, keep, () => this.#listeners.notify());
  }
}
