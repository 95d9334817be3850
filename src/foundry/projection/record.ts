/**
 * A record is a battle's journal stored as a JournalEntry: the start in its flag, and a page for each recent entry.
 * Foundry processes every page when one is added, so older entries are archived, a hundred to a page.
 */
import { z } from "zod";
import { entrySchema } from "../../formats/battles/entry-schema.ts";
import { battleFormat } from "../../formats/battles/versions.ts";
import { readJson } from "../../formats/json.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import type { Flagged } from "./flags.ts";
import { ownSceneId } from "./scene.ts";
import { type SceneBattle, titleOf } from "./scene-battle.ts";

/** JSON, because Foundry splits keys at their dots and merges objects where we mean to replace them. */
interface JsonFlags {
  readonly scaramuccia: { readonly kept: string };
}

export interface PageSource {
  readonly _id: string;
  readonly name: string;
  readonly sort: number;
  readonly flags: JsonFlags;
}

export interface RecordSource {
  readonly _id: string;
  readonly name: string;
  readonly flags: JsonFlags;
  readonly pages: PageSource[];
}

export const ARCHIVE_SIZE = 100;
/**
 * This many recent entries keep their own pages, whose ids stop a lagging referee from storing a second entry
 * there.
 */
const RECENT = 20;

const heading = battleFormat(
  "foundryBattle",
  z.object({ id: z.string(), scene: z.string(), start: z.unknown() }),
);
const page = battleFormat("foundryEntry", z.object({ entry: entrySchema }));
const archive = battleFormat(
  "foundryEntry",
  z.object({ entries: z.array(entrySchema).length(ARCHIVE_SIZE).readonly() }),
);
const kept = z.object({ scaramuccia: z.object({ kept: z.string() }) });

/** The server rejects a duplicate page id, so two referees cannot both store an entry at one position. */
export function pageId(place: number): string {
  return `entry${String(place).padStart(11, "0")}`;
}

export function pageSource(place: number, entry: Entry): PageSource {
  return {
    _id: pageId(place),
    name: String(place + 1),
    sort: place,
    flags: jsonFlags(page.stamp({ entry })),
  };
}

/** Returns the index of the first entry in each archive that a journal of this length should have. */
export function archivePlaces(length: number): number[] {
  return Array.from(
    { length: Math.floor(Math.max(0, length - RECENT) / ARCHIVE_SIZE) },
    (_, index) => index * ARCHIVE_SIZE,
  );
}

export function archiveId(first: number): string {
  return `older${String(first).padStart(11, "0")}`;
}

export function archiveSource(first: number, all: readonly Entry[]): PageSource {
  const entries = all.slice(first, first + ARCHIVE_SIZE);
  const name = `${first + 1}-${first + ARCHIVE_SIZE}`;
  return { _id: archiveId(first), name, sort: first, flags: jsonFlags(archive.stamp({ entries })) };
}

export function recordSource(
  sceneBattle: SceneBattle,
  start: Battle,
  entries: readonly Entry[],
): RecordSource {
  const archives = archivePlaces(entries.length).map((first) => archiveSource(first, entries));
  const archived = archives.length * ARCHIVE_SIZE;
  return {
    _id: sceneBattle.id,
    name: sceneBattle.words.text("foundry.record", { battle: titleOf(sceneBattle) }),
    flags: jsonFlags(heading.stamp({ id: sceneBattle.id, scene: sceneBattle.sceneId, start })),
    pages: [
      ...archives,
      ...entries.slice(archived).map((entry, index) => pageSource(archived + index, entry)),
    ],
  };
}

/** Returns the JSON stored on a record or one of its pages, or undefined for any other document. */
export function storedJsonOf({ flags }: { readonly flags?: unknown }): string | undefined {
  return kept.safeParse(flags).data?.scaramuccia.kept;
}

/** A duplicated record is a separate battle, and must not share the original's scene. */
export function readHeading(id: string, record: Flagged): { scene: string; start: unknown } {
  const read = heading.read(readJson(storedJsonOf(record) ?? ""));
  return { scene: read.id === id ? read.scene : ownSceneId(id), start: read.start };
}

/** Yields the entries from index `from` up to the first missing page. */
export function* readEntries(pages: { get(id: string): Flagged | undefined }, from = 0): Iterable<Entry> {
  for (let place = from; ;) {
    const skipped = place % ARCHIVE_SIZE;
    const [older, own] = [pages.get(archiveId(place - skipped)), pages.get(pageId(place))];
    const entries = older
      ? archive.read(readJson(storedJsonOf(older) ?? "")).entries.slice(skipped)
      : own && [readPage(own)];
    if (!entries) return;
    yield* entries;
    place += entries.length;
  }
}

export function readPage(stored: Flagged): Entry {
  return page.read(readJson(storedJsonOf(stored) ?? "")).entry;
}

function jsonFlags(data: object): JsonFlags {
  return { scaramuccia: { kept: JSON.stringify(data) } };
}
