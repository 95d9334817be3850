/**
 * A host stores a battle's start and each of its entries as separate records, each with the version that wrote it.
 * A rescue file holds those records as they were found, whatever is wrong with them.
 */
import { z } from "zod";
import type { Entry, Journal } from "../../rules/journal/journal.ts";
import { type Name, type Phrase, phrase } from "../../rules/phrase.ts";
import type { GameList } from "../game-list.ts";
import { packPhotos } from "../photos.ts";
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";
import { Unreadable } from "../unreadable.ts";
import type { SavedBattle } from "./battle-file.ts";
import { damageWarning, missingEntry, type Recovered, recoverJournal } from "./journal.ts";
import { packEntry } from "./packing.ts";
import type { History } from "./pictures.ts";
import { battleFormat } from "./versions.ts";

export interface Records {
  readonly header: unknown;
  /** In order. Each has the `number` under which it was stored, counted from 1. */
  readonly entries: readonly unknown[];
}

/** A stored battle that cannot be read whole. Its records are never changed. */
export interface Damage {
  /** Empty if that too is lost. */
  readonly name: Name;
  /** What is wrong, and how much can be read. */
  readonly warning: Phrase;
  /** The battle up to its last good command. */
  readonly readable: Journal | undefined;
  readonly records: Records;
}

const HEADER = battleFormat("keptBattle", z.object({ start: z.unknown() }));
const ENTRY = battleFormat("keptBattle", z.object({ entry: z.unknown() }));

const RESCUE_FILE = "scaramuccia-rescue";
const rescueSchema = z.union([
  z.looseObject({ format: z.literal(RESCUE_FILE), entries: z.array(z.unknown()) }),
  // The first rescue files had no mark, and did not number their entries.
  z.strictObject({ version: z.int(), start: z.looseObject({}), entries: z.array(z.unknown()) }),
]);
const namedSchema = z.object({ start: z.object({ name: z.string().max(200) }) });

export function headerRecord({ start }: History): Plain {
  return HEADER.stamp({ start: packPhotos(start) });
}

export function entryRecord(history: History, place: number, entry: Entry): Plain {
  return ENTRY.stamp({ entry: packEntry(history, place, entry) });
}

/** An entry's record with the number of its place. Version 1 stored an entry without a wrapper. */
export function numbered(record: unknown, place: number): Plain {
  return { ...wrapped(record), number: place + 1 };
}

export function readRecords(games: GameList, records: Records): { readonly journal: Journal } | Damage {
  try {
    const { journal, damage } = recover(games, records);
    if (!damage) return { journal };
    return { name: journal.battle.name, warning: damageWarning(journal, damage), readable: journal, records };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const name = namedSchema.safeParse(records.header).data?.start.name ?? "";
    return { name, warning: phrase("damaged.whole", { why: error.phrase }), readable: undefined, records };
  }
}

export function writeRescueFile({ header, entries }: Records): string {
  return JSON.stringify({ ...(isRecord(header) ? header : { header }), format: RESCUE_FILE, entries });
}

/** Returns undefined if the JSON is no rescue file. */
export function rescuedBattleIn(games: GameList, json: unknown): SavedBattle | undefined {
  const { entries, ...header } = rescueSchema.safeParse(json).data ?? {};
  if (!entries) return undefined;
  const { journal, damage } = recover(games, { header, entries });
  // Without numbers, a missing command shows only if a later one depends on it.
  const doubts = "format" in header ? [] : [phrase("import.warning.rescued")];
  return { journal, pictures: new Map(), warnings: damage ? [damageWarning(journal, damage)] : doubts };
}

function recover(games: GameList, { header, entries }: Records): Recovered {
  return recoverJournal(games, HEADER.read(header).start, entriesIn(entries));
}

function* entriesIn(records: readonly unknown[]): Iterable<unknown> {
  for (const [place, stored] of records.entries()) {
    const { number = place + 1, ...record } = wrapped(stored);
    if (number !== place + 1) throw missingEntry(place);
    yield ENTRY.read(record).entry;
  }
}

function wrapped(record: unknown): Plain {
  return isRecord(record) && "version" in record ? record : { version: 1, entry: record };
}
