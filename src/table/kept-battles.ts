/** How battles lie in the cupboard: a head, and one record for each entry, so that a move costs one small write. */
import { z } from "zod";
import { readJournal } from "../formats/battles/journal.ts";
import { battleFormat } from "../formats/battles/versions.ts";
import { isRecord } from "../formats/record.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { GAMES } from "../games/index.ts";
import type { Journal } from "../rules/journal/journal.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { BrowserStore } from "./browser-store.ts";

const HEAD = battleFormat("keptBattle", z.object({ start: z.unknown() }));
const ENTRY = battleFormat("keptBattle", z.object({ entry: z.unknown() }));

export interface Damaged {
  readonly why: Phrase;
  /** The records as they were found. */
  readonly stored: unknown;
}

const headKey = (id: string): string => `battle/${id}`;
const entriesKey = (id: string): string => `entry/${id}/`;

export function readKeptBattles(store: BrowserStore): { journals: Map<string, Journal>; damaged: Damaged[] } {
  const journals = new Map<string, Journal>();
  const damaged: Damaged[] = [];
  for (const id of store.keysUnder(headKey("")).map((key) => key.slice(headKey("").length))) {
    const keys = store.keysUnder(entriesKey(id));
    const stored = {
      ...(store.get(headKey(id)) as object),
      entries: keys.map((key) => store.get(key)),
    };
    try {
      const gap = keys.findIndex((key, place) => key !== entryKey(id, place));
      if (gap >= 0) throw new Unreadable("missingEntry", { number: gap + 1 });
      const { start } = HEAD.read(store.get(headKey(id)));
      journals.set(id, readJournal(GAMES, start, stored.entries.map(readEntry)));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      damaged.push({ why: error.phrase, stored });
    }
  }
  return { journals, damaged };
}

/** Version 1 stored an entry bare. */
function readEntry(stored: unknown): unknown {
  return ENTRY.read(isRecord(stored) && "version" in stored ? stored : { version: 1, entry: stored }).entry;
}

/** The head goes last, so that a battle that is only half written is not found. */
export async function keepBattle(store: BrowserStore, id: string, journal: Journal): Promise<void> {
  await Promise.all(journal.entries.map((entry, place) => keepEntry(store, id, place, entry)));
  await store.set(headKey(id), HEAD.stamp({ start: journal.start }));
}

export async function keepEntry(
  store: BrowserStore,
  id: string,
  place: number,
  entry: object,
): Promise<void> {
  await store.set(entryKey(id, place), ENTRY.stamp({ entry }));
}

export async function discardBattle(store: BrowserStore, id: string): Promise<void> {
  await store.delete([headKey(id), ...store.keysUnder(entriesKey(id))]);
}

function entryKey(id: string, place: number): string {
  return entriesKey(id) + String(place).padStart(8, "0");
}
