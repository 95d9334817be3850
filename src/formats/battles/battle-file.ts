import { z } from "zod";
import { setUpFaults } from "../../rules/battle/set-up-faults.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { GameList } from "../game-list.ts";
import { readJson, readJsonBeforeFault } from "../json.ts";
import { checkSize } from "../limits.ts";
import { packPhotos } from "../photos.ts";
import { type PictureFile, readPicture, writePicture } from "../picture.ts";
import { isRecord } from "../record.ts";
import { Unreadable, unlessDamaged } from "../unreadable.ts";
import { damageWarning, recoverJournal } from "./journal.ts";
import { packEntries } from "./packing.ts";
import type { History } from "./pictures.ts";
import { battleFormat } from "./versions.ts";

export interface SavedBattle {
  readonly journal: Journal;
  /** With a campaign map: the battles whose results it awaits. */
  readonly tables?: readonly Journal[];
  /** By the `source` that the journal gives each. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  /** What was left out of its file. */
  readonly warnings?: readonly Phrase[];
}

/** Is told of each damaged part of a file, and of what is done without it. */
type OnDamage = (damage: Unreadable, warning: Phrase) => void;

const markSchema = z.object({ format: z.literal("scaramuccia-battle") });

const historyShape = { start: z.unknown(), entries: z.array(z.unknown()).readonly() };

const BATTLE_FILE = battleFormat(
  "battle",
  markSchema.extend({
    ...historyShape,
    tables: z.array(z.object(historyShape)).max(1000).default([]),
    pictures: z.array(z.object({ source: z.string(), base64: z.string() })),
  }),
);

/** What was left out of the file, and what is wrong with its battle. */
export function warningsOn({ journal: { ruleset, battle }, warnings = [] }: SavedBattle): Phrase[] {
  return [...warnings, ...setUpFaults(ruleset, battle)];
}

export function isBattleFile(json: unknown): boolean {
  return markSchema.safeParse(json).success;
}

export function writeBattleFile(
  history: History,
  pictures: SavedBattle["pictures"] = new Map(),
  tables: readonly History[] = [],
): string {
  return JSON.stringify(
    BATTLE_FILE.stamp({
      format: markSchema.shape.format.value,
      ...written(history),
      tables: tables.map(written),
      pictures: Array.from(pictures, ([source, picture]) => ({ source, base64: writePicture(picture) })),
    }),
  );
}

/** The entries are numbered, so that a missing one is reported where it is missing. */
function written(history: History): { start: object; entries: object[] } {
  return {
    start: packPhotos(history.start),
    entries: packEntries(history).map((entry, place) => ({ number: place + 1, ...entry })),
  };
}

/** Throws `Unreadable` for any damage. */
export function readBattleFile(games: GameList, text: string): SavedBattle {
  checkSize(text.length, "fileBytes");
  return partsOf(games, readJson(text), (damage) => {
    throw damage;
  });
}

/** Opens a damaged battle up to its last good command, and without a damaged picture or table. Each gets a warning. */
export function savedBattleIn(games: GameList, json: unknown): SavedBattle {
  const warnings: Phrase[] = [];
  return { ...partsOf(games, json, (_, warning) => warnings.push(warning)), warnings };
}

/** The same for a file that is cut short or broken. `error` is from `readJson`, and is thrown if no battle is left. */
export function battleBeforeFault(games: GameList, text: string, error: unknown): SavedBattle {
  if (!(error instanceof Unreadable) || !error.code.startsWith("brokenJson")) throw error;
  const remains = text.slice(0, 200).includes(markSchema.shape.format.value) && readJsonBeforeFault(text);
  if (!isRecord(remains) || !("version" in remains && "start" in remains)) throw error;
  const saved = savedBattleIn(games, { entries: [], pictures: [], ...remains });
  const { journal, warnings = [] } = saved;
  const { length: commands } = journal.entries;
  return { ...saved, warnings: [phrase("damaged.brokenFile", { why: error.phrase, commands }), ...warnings] };
}

function partsOf(games: GameList, json: unknown, onDamage: OnDamage): SavedBattle {
  if (!isBattleFile(json)) throw new Unreadable("notABattle");
  const file = BATTLE_FILE.read(json);
  const journalOf = ({ start, entries }: { start: unknown; entries: readonly unknown[] }): Journal => {
    const { journal, damage } = recoverJournal(games, start, entries);
    if (damage) onDamage(damage, damageWarning(journal, damage));
    return journal;
  };
  const leaveOut = (damage: Unreadable): void =>
    onDamage(damage, phrase("import.warning.damagedPart", { why: damage.phrase }));
  return {
    journal: journalOf(file),
    tables: file.tables.flatMap((table) => unlessDamaged(() => journalOf(table), leaveOut) ?? []),
    pictures: new Map(
      file.pictures.flatMap(({ source, base64 }) => {
        const picture = unlessDamaged(() => readPicture(base64), leaveOut);
        return picture ? [[source, picture] as const] : [];
      }),
    ),
  };
}
