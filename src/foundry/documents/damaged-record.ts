/** A record that cannot be read whole, in the form that both hosts share. */
import { z } from "zod";
import { type Damage, numbered, readRecords, type Records } from "../../formats/battles/records.ts";
import { readJson } from "../../formats/json.ts";
import { unlessDamaged } from "../../formats/unreadable.ts";
import { GAMES } from "../../games/index.ts";
import { phrase } from "../../rules/phrase.ts";
import type { DamagedBattle } from "../../view/host.ts";
import { errorPhrase } from "../../view/language/errors.ts";
import { placeOfPage, storedJsonOf } from "../projection/record.ts";

const archiveSchema = z.object({ version: z.int(), entries: z.array(z.unknown()) });
const sceneSchema = z.object({ scene: z.string() });

/** `error` is what reading it threw. */
export function damagedBattleIn(
  id: string,
  record: JournalEntry.Implementation,
  error: unknown,
): DamagedBattle {
  const records = recordsOf(record);
  const { name, ...damage } = damageIn(records, error);
  return {
    ...damage,
    id,
    name: name || record.name,
    get wasInView() {
      const scene = sceneSchema.safeParse(records.header).data?.scene;
      return scene !== undefined && scene === game.scenes.active?.id;
    },
  };
}

function damageIn(records: Records, error: unknown): Damage {
  const read = readRecords(GAMES, records);
  if (!("journal" in read)) return read;
  // Its entries are all there, so the fault is in a field of Foundry's alone.
  const warning = phrase("damaged.inPart", {
    commands: read.journal.entries.length,
    why: errorPhrase(error),
  });
  return { name: read.journal.battle.name, warning, readable: read.journal, records };
}

/** An entry that is in an archive and still has a page of its own is taken from that page. */
function recordsOf(record: JournalEntry.Implementation): Records {
  const pages = record.pages.contents.flatMap((page) => {
    const first = placeOfPage(page.id ?? "");
    if (first === undefined) return [];
    const json = jsonOf(page);
    const archive = archiveSchema.safeParse(json).data;
    const entries = archive?.entries.map((entry) => ({ version: archive.version, entry })) ?? [json];
    return {
      isArchive: archive !== undefined,
      entries: entries.map((each, at) => [first + at, each] as const),
    };
  });
  const byPlace = new Map(
    pages.toSorted((a, b) => Number(b.isArchive) - Number(a.isArchive)).flatMap(({ entries }) => entries),
  );
  const entries = [...byPlace].sort(([a], [b]) => a - b).map(([place, each]) => numbered(each, place));
  return { header: jsonOf(record), entries };
}

/** Text that is no JSON is kept as it is, for whoever would mend it. */
function jsonOf(stored: { readonly flags?: unknown }): unknown {
  const text = storedJsonOf(stored) ?? "";
  return (
    unlessDamaged(
      () => readJson(text),
      () => undefined,
    ) ?? text
  );
}
