/**
 * A record is a battle's journal stored as a JournalEntry: the start in its flag, and a page for each recent entry.
 * Foundry processes every page when one is added, so older entries are archived, a hundred to a page.
 */
import { z } from "zod";
import { packEntry } from "../../formats/battles/packing.ts";
import type { History } from "../../formats/battles/pictures.ts";
import { battleFormat } from "../../formats/battles/versions.ts";
import { readJson } from "../../formats/json.ts";
import { packPhotos } from "../../formats/photos.ts";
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

interface Heading {
  readonly scene: string;
  readonly start: unknown;
  readonly created: number | undefined;
}

export const ARCHIVE_SIZE = 100;
/**
 * This many recent entries keep their own pages, whose ids stop a lagging referee from storing a second entry
 * there.
 */
const RECENT = 20;

const heading = battleFormat(
  "foundryBattle",
  z.object({ id: z.string(), scene: z.string(), start: z.unknown(), created: z.number().optional() }),
);
const page = battleFormat("foundryEntry", z.object({ entry: z.unknown() }));
const archive = battleFormat(
  "foundryEntry",
  z.object({ entries: z.array(z.unknown()).length(ARCHIVE_SIZE).readonly() }),
);
const kept = z.object({ scaramuccia: z.object({ kept: z.string() }) });

/** The server rejects a duplicate page id, so two referees cannot both store an entry at one position. */
export function pageId(place: number): string {
  return `entry${String(place).padStart(11, "0")}`;
}

export function pageSource(history: History, place: number, entry: Entry): PageSource {
  return {
    _id: pageId(place),
    name: String(place + 1),
    sort: place,
    flags: jsonFlags(page.stamp({ entry: packEntry(history, place, entry) })),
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

/** The place of the first entry on a page or an archive. Returns undefined for a page that is not ours. */
export function placeOfPage(id: string): number | undefined {
  const digits = /^(?:entry|older)(\d{11})$/.exec(id)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function archiveSource(first: number, history: History): PageSource {
  const entries = history.entries
    .slice(first, first + ARCHIVE_SIZE)
    .map((entry, index) => packEntry(history, first + index, entry));
  const name = `${first + 1}-${first + ARCHIVE_SIZE}`;
  return { _id: archiveId(first), name, sort: first, flags: jsonFlags(archive.stamp({ entries })) };
}

/** `created` is given for a battle that is older than its record, as one from a backup is. */
export function recordSource(sceneBattle: SceneBattle, history: History, created?: number): RecordSource {
  const { entries } = history;
  const start = packPhotos(history.start);
  const archives = archivePlaces(entries.length).map((first) => archiveSource(first, history));
  const archived = archives.length * ARCHIVE_SIZE;
  return {
    _id: sceneBattle.id,
    name: sceneBattle.words.text("foundry.record", { battle: titleOf(sceneBattle) }),
    flags: jsonFlags(heading.stamp({ id: sceneBattle.id, scene: sceneBattle.sceneId, start, created })),
    pages: [
      ...archives,
      ...entries.slice(archived).map((entry, index) => pageSource(history, archived + index, entry)),
    ],
  };
}

/** Returns the JSON stored on a record or one of its pages, or undefined for any other document. */
export function storedJsonOf({ flags }: { readonly flags?: unknown }): string | undefined {
  return kept.safeParse(flags).data?.scaramuccia.kept;
}

/** A duplicated record is a separate battle, and must not share the original's scene. */
export function readHeading(id: string, record: Flagged): Heading {
  const read = heading.read(readJson(storedJsonOf(record) ?? ""));
  return { scene: read.id === id ? read.scene : ownSceneId(id), start: read.start, created: read.created };
}

/** Yields the entries, not yet checked, from index `from` up to the first missing page. */
export function* readEntries(pages: { get(id: string): Flagged | undefined }, from = 0): Iterable<unknown> {
  for (let place = from; ;) {
    const skipped = place % ARCHIVE_SIZE;
    const [older, own] = [pages.get(archiveId(place - skipped)), pages.get(pageId(place))];
    const entries = older
      ? archive.read(readJson(storedJsonOf(older) ?? "")).entries.slice(skipped)
      : own && [page.read(readJson(storedJsonOf(own) ?? "")).entry];
    if (!entries) return;
    yield* entries;
    place += entries.length;
  }
}

function jsonFlags(data: object): JsonFlags {
  return { scaramuccia: { kept: JSON.stringify(data) } };
}
