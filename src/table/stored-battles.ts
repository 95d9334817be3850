/** Stores a battle as a header and one record per entry, so that a move costs one small write. */
import type { History } from "../formats/battles/pictures.ts";
import { type Damage, entryRecord, headerRecord, numbered, readRecords } from "../formats/battles/records.ts";
import { GAMES } from "../games/index.ts";
import type { Entry, Journal } from "../rules/journal/journal.ts";
import type { BrowserStore } from "./browser-store.ts";
import { picturesNamedIn, unusedPictureKeys } from "./stored-pictures.ts";

export interface StoredBattles {
  readonly journals: ReadonlyMap<string, Journal>;
  readonly damaged: ReadonlyMap<string, Damage>;
}

const headerKey = (id: string): string => `battle/${id}`;
const entriesKey = (id: string): string => `entry/${id}/`;
const entryKey = (id: string, place: number): string => entriesKey(id) + String(place).padStart(8, "0");

export function readStoredBattles(store: BrowserStore): StoredBattles {
  const journals = new Map<string, Journal>();
  const damaged = new Map<string, Damage>();
  for (const id of store.keysUnder(headerKey("")).map((key) => key.slice(headerKey("").length))) {
    const entries = store
      .keysUnder(entriesKey(id))
      .map((key) => numbered(store.get(key), Number(key.slice(entriesKey(id).length))));
    const read = readRecords(GAMES, { header: store.get(headerKey(id)), entries });
    if ("journal" in read) journals.set(id, read.journal);
    else damaged.set(id, read);
  }
  return { journals, damaged };
}

export function storeBattle(store: BrowserStore, id: string, history: History): Promise<void> {
  const entries = history.entries.map(
    (entry, place) => [entryKey(id, place), entryRecord(history, place, entry)] as const,
  );
  return store.write({ set: [[headerKey(id), headerRecord(history)], ...entries] });
}

/** Stores the entry that is to follow a history. */
export function storeEntry(store: BrowserStore, id: string, history: History, entry: Entry): Promise<void> {
  const place = history.entries.length;
  return store.write({ set: [[entryKey(id, place), entryRecord(history, place, entry)]] });
}

/** Also frees the room of its pictures, unless another battle or a scenario names them. */
export function discardBattle(store: BrowserStore, id: string): Promise<void> {
  const own = [headerKey(id), ...store.keysUnder(entriesKey(id))];
  const pictures = picturesNamedIn(
    store,
    own.map((key) => store.get(key)),
  );
  return store.write({ remove: [...own, ...unusedPictureKeys(store, pictures, new Set(own))] });
}
