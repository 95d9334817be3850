/**
 * A battle's journal as a JournalEntry: the start in its flag, and a page for each recent entry. Foundry goes over
 * every page when one is added, so older entries are archived, a hundred to a page.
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
interface Kept {
  readonly scaramuccia: { readonly kept: string };
}

export interface PageSource {
  readonly _id: string;
  readonly name: string;
  readonly sort: number;
  readonly flags: Kept;
}

export interface RecordSource {
  readonly _id: string;
  readonly name: string;
  readonly flags: Kept;
  readonly pages: PageSource[];
}

export const ARCHIVE_SIZE = 100;
/** So many entries always keep their own pages, whose ids stop a referee that lags from filling a place again. */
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

/** The server refuses a second page with the same id, so two referees can never both fill one place. */
export function pageId(place: number): string {
  return `entry${String(place).padStart(11, "0")}`;
}

export function pageSource(place: number, entry: Entry): PageSource {
  return { _id: pageId(place), name: String(place + 1), sort: place, flags: keep(page.stamp({ entry })) };
}

/** The first place of each archive that a journal of this length should have. */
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
  return { _id: archiveId(first), name, sort: first, flags: keep(archive.stamp({ entries })) };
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
    flags: keep(heading.stamp({ id: sceneBattle.id, scene: sceneBattle.sceneId, start })),
    pages: [
      ...archives,
      ...entries.slice(archived).map((entry, index) => pageSource(archived + index, entry)),
    ],
  };
}

/** What a record or one of its pages keeps. Any other journal entry keeps nothing. */
export function keptIn({ flags }: { readonly flags?: unknown }): string | undefined {
  return kept.safeParse(flags).data?.scaramuccia.kept;
}

/** A copy of a record is a battle of its own, and must not share the scene of the first. */
export function readHeading(id: string, record: Flagged): { scene: string; start: unknown } {
  const read = heading.read(readJson(keptIn(record) ?? ""));
  return { scene: read.id === id ? read.scene : ownSceneId(id), start: read.start };
}

/** The entries from a place on, as far as the pages run without a gap. */
export function* readEntries(pages: { get(id: string): Flagged | undefined }, from = 0): Iterable<Entry> {
  for (let place = from; ;) {
    const skipped = place % ARCHIVE_SIZE;
    const [older, own] = [pages.get(archiveId(place - skipped)), pages.get(pageId(place))];
    const entries = older
      ? archive.read(readJson(keptIn(older) ?? "")).entries.slice(skipped)
      : own && [readPage(own)];
    if (!entries) return;
    yield* entries;
    place += entries.length;
  }
}

export function readPage(stored: Flagged): Entry {
  return page.read(readJson(keptIn(stored) ?? "")).entry;
}

function keep(data: object): Kept {
  return { scaramuccia: { kept: JSON.stringify(data) } };
}
