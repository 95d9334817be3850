/** Stores a battle as a header and one record per entry, so that a move costs one small write. */
import { z } from "zod";
import { readJournal } from "../formats/battles/journal.ts";
import { battleFormat } from "../formats/battles/versions.ts";
import { isRecord } from "../formats/record.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { GAMES } from "../games/index.ts";
import type { Journal } from "../rules/journal/journal.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { BrowserStore } from "./browser-store.ts";

const HEADER = battleFormat("keptBattle", z.object({ start: z.unknown() }));
const ENTRY = battleFormat("keptBattle", z.object({ entry: z.unknown() }));

export interface Damaged {
  readonly why: Phrase;
  /** The records as they were found. */
  readonly stored: unknown;
}

const headerKey = (id: string): string => `battle/${id}`;
const entriesKey = (id: string): string => `entry/${id}/`;

export function readStoredBattles(store: BrowserStore): {
  journals: Map<string, Journal>;
  damaged: Damaged[];
} {
  const journals = new Map<string, Journal>();
  const damaged: Damaged[] = [];
  for (const id of store.keysUnder(headerKey("")).map((key) => key.slice(headerKey("").length))) {
    const keys = store.keysUnder(entriesKey(id));
    const stored = {
      ...(store.get(headerKey(id)) as object),
      entries: keys.map((key) => store.get(key)),
    };
    try {
      const gap = keys.findIndex((key, place) => key !== entryKey(id, place));
      if (gap >= 0) throw new Unreadable("missingEntry", { number: gap + 1 });
      const { start } = HEADER.read(store.get(headerKey(id)));
      journals.set(id, readJournal(GAMES, start, stored.entries.map(readEntry)));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      damaged.push({ why: error.phrase, stored });
    }
  }
  return { journals, damaged };
}

/** Version 1 stored an entry without a wrapper. */
function readEntry(stored: unknown): unknown {
  return ENTRY.read(isRecord(stored) && "version" in stored ? stored : { version: 1, entry: stored }).entry;
}

/** The header is written last, so that a half-written battle is never loaded. */
export async function storeBattle(store: BrowserStore, id: string, journal: Journal): Promise<void> {
  await Promise.all(journal.entries.map((entry, place) => storeEntry(store, id, place, entry)));
  await store.set(headerKey(id), HEADER.stamp({ start: journal.start }));
}

export async function storeEntry(
  store: BrowserStore,
  id: string,
  place: number,
  entry: object,
): Promise<void> {
  await store.set(entryKey(id, place), ENTRY.stamp({ entry }));
}

export async function discardBattle(store: BrowserStore, id: string): Promise<void> {
  await store.delete([headerKey(id), ...store.keysUnder(entriesKey(id))]);
}

function entryKey(id: string, place: number): string {
  return entriesKey(id) + String(place).padStart(8, "0");
}
