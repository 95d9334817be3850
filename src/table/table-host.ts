import { readJournal } from "../formats/battles/journal.ts";
import { GAMES } from "../games/index.ts";
import { PAINTER } from "../games/painter.ts";
import { startWorker } from "../games/start-worker.ts";
import type { Battle } from "../rules/battle/battle.ts";
import type { Point } from "../rules/geometry/point.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import type { DamagedBattle, Host, HostWindow, Seat, Store } from "../view/host.ts";
import type { Words } from "../view/language/words.ts";
import { Listeners } from "../view/listeners.ts";
import { remember } from "../view/stores/preferences.ts";
import { type BrowserStore, CLIENT_STORE, WORLD_STORE } from "./browser-store.ts";
import { discardBattle, readStoredBattles, storeBattle, storeEntry } from "./stored-battles.ts";
import { freePictures, pictureKey, picturesNamedIn, storedPictures } from "./stored-pictures.ts";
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
  damaged: readonly DamagedBattle[];
  seat: Seat | undefined;
  /** The board sets this once it exists. */
  bringIntoView: (points: readonly Point[]) => void = () => undefined;

  readonly #listeners = new Listeners();
  readonly #pictureUrls = new Map<string, string>();

  constructor(
    readonly words: Words,
    private readonly store: BrowserStore,
  ) {
    const { journals, damaged } = readStoredBattles(store);
    this.worldStore = store.section(WORLD_STORE, (before, after) => {
      this.#listeners.notify();
      const stillNamed = new Set(picturesNamedIn(store, after));
      const dropped = picturesNamedIn(store, before).filter((source) => !stillNamed.has(source));
      return freePictures(store, dropped);
    });
    this.clientStore = store.section(CLIENT_STORE, () => this.#listeners.notify());
    this.seats = Array.from(journals, ([id, journal]) => this.seatAt(id, journal));
    const inView = this.clientStore.get("battle");
    this.seat = this.seats.find(({ id }) => id === inView) ?? this.seats.at(-1);
    this.damaged = Array.from(damaged, ([id, damage]) => ({ ...damage, id, wasInView: id === inView }));
  }

  async open(start: Battle, entries?: readonly Entry[]): Promise<Seat> {
    const seat = await this.keep(start, entries);
    await this.turnTo(seat);
    return seat;
  }

  async keep(start: Battle, entries: readonly Entry[] = [], created?: number): Promise<Seat> {
    // Ids sort by age, so no two new battles may have the same time.
    const time = created ?? Math.max(Date.now(), ...this.seats.map((seat) => (seat.created ?? 0) + 1));
    const seat = this.seatAt(
      `${time}-${crypto.randomUUID().slice(0, 8)}`,
      readJournal(GAMES, start, entries),
    );
    await storeBattle(this.store, seat.id, seat.journal);
    this.seats = [...this.seats, seat];
    this.#listeners.notify();
    return seat;
  }

  async turnTo(seat: Seat): Promise<void> {
    // Even with the storage full, one must be able to turn to a battle and save it.
    await remember(this, "battle", seat.id);
    this.seat = seat;
    this.#listeners.notify();
  }

  bringEveryoneTo(seat: Seat): Promise<void> {
    return this.turnTo(seat);
  }

  async discard(battle: Seat | DamagedBattle): Promise<void> {
    await discardBattle(this.store, battle.id);
    this.seats = this.seats.filter((each) => each !== battle);
    this.damaged = this.damaged.filter((each) => each !== battle);
    if (this.seat === battle) this.seat = this.seats.at(-1);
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
    await this.store.write({ set: [[pictureKey(source), picture]] });
    return source;
  }

  /** Only for a page that has just loaded, because a picture is stored before the battle that names it. */
  freeUnusedPictures(): Promise<void> {
    return freePictures(this.store, storedPictures(this.store));
  }

  /** Only locally stored pictures are shown, so an imported battle cannot make the page fetch a URL. */
  pictureUrl(source: string): Promise<string> {
    const picture = this.store.get(pictureKey(source));
    if (picture instanceof Blob && !this.#pictureUrls.has(source))
      this.#pictureUrls.set(source, URL.createObjectURL(picture));
    return Promise.resolve(this.#pictureUrls.get(source) ?? "data:,");
  }

  private seatAt(id: string, journal: Journal): Seat {
    const keep = (entry: Entry): Promise<void> => storeEntry(this.store, id, journal, entry);
    return new TableSeat(id, journal, keep, () => this.#listeners.notify());
  }
}
