/** How battles lie in the cupboard: a head, and one record for each entry, so that a move costs one small write. */
import { z } from "zod";
import { readJournal } from "../formats/battles/journal.ts";
import { Unreadable } from "../formats/unreadable.ts";
import { Versioned } from "../formats/versioned.ts";
import type { Journal } from "../rules/battle/journal.ts";
import type { Phrase } from "../rules/phrase.ts";
import type { Cupboard } from "./cupboard.ts";

const KEPT_BATTLE = new Versioned(
  "keptBattle",
  z.object({ start: z.unknown(), entries: z.array(z.unknown()) }),
);

export interface Damaged {
  readonly why: Phrase;
  /** The records as they were found. */
  readonly stored: unknown;
}

const headKey = (id: string): string => `battle/${id}`;
const entriesKey = (id: string): string => `entry/${id}/`;

export function readKeptBattles(cupboard: Cupboard): { journals: Map<string, Journal>; damaged: Damaged[] } {
  const journals = new Map<string, Journal>();
  const damaged: Damaged[] = [];
  for (const id of cupboard.keysUnder(headKey("")).map((key) => key.slice(headKey("").length))) {
    const keys = cupboard.keysUnder(entriesKey(id));
    const stored = {
      ...(cupboard.get(headKey(id)) as object),
      entries: keys.map((key) => cupboard.get(key)),
    };
    try {
      const gap = keys.findIndex((key, place) => key !== entryKey(id, place));
      if (gap >= 0) throw new Unreadable("damaged", { what: KEPT_BATTLE.name });
      const { start, entries } = KEPT_BATTLE.read(stored);
      journals.set(id, readJournal(start, entries));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      damaged.push({ why: error.phrase, stored });
    }
  }
  return { journals, damaged };
}

/** The head goes last, so that a battle that is only half written is not found. */
export async function keepBattle(cupboard: Cupboard, id: string, journal: Journal): Promise<void> {
  await Promise.all(journal.entries.map((entry, place) => keepEntry(cupboard, id, place, entry)));
  await cupboard.set(headKey(id), { version: KEPT_BATTLE.version, start: journal.start });
}

export async function keepEntry(cupboard: Cupboard, id: string, place: number, entry: object): Promise<void> {
  await cupboard.set(entryKey(id, place), entry);
}

export async function discardBattle(cupboard: Cupboard, id: string): Promise<void> {
  await cupboard.delete([headKey(id), ...cupboard.keysUnder(entriesKey(id))]);
}

function entryKey(id: string, place: number): string {
  return entriesKey(id) + String(place).padStart(8, "0");
}
