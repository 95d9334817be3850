/** A battle's journal as a JournalEntry: the start in its flag, and a page for each entry. */
import { z } from "zod";
import { entrySchema } from "../../formats/battles/entry-schema.ts";
import { readJson } from "../../formats/json.ts";
import { Versioned } from "../../formats/versioned.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Entry } from "../../rules/battle/journal.ts";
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

const heading = new Versioned(
  "foundryBattle",
  z.object({ id: z.string(), scene: z.string(), start: z.unknown() }),
);
const page = new Versioned("foundryEntry", z.object({ entry: entrySchema }));
const kept = z.object({ scaramuccia: z.object({ kept: z.string() }) });

/** The server refuses a second page with the same id, so two referees can never both fill one place. */
export function pageId(place: number): string {
  return `entry${String(place).padStart(11, "0")}`;
}

export function pageSource(place: number, entry: Entry): PageSource {
  return { _id: pageId(place), name: String(place + 1), sort: place, flags: keep(page.stamp({ entry })) };
}

export function recordSource(
  sceneBattle: SceneBattle,
  start: Battle,
  entries: readonly Entry[],
): RecordSource {
  return {
    _id: sceneBattle.id,
    name: sceneBattle.words.text("foundry.record", { battle: titleOf(sceneBattle) }),
    flags: keep(heading.stamp({ id: sceneBattle.id, scene: sceneBattle.sceneId, start })),
    pages: entries.map((entry, place) => pageSource(place, entry)),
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

export function readPage(stored: Flagged): Entry {
  return page.read(readJson(keptIn(stored) ?? "")).entry;
}

function keep(data: object): Kept {
  return { scaramuccia: { kept: JSON.stringify(data) } };
}
