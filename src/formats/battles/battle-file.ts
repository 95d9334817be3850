import { z } from "zod";
import { setUpFaults } from "../../rules/battle/set-up-faults.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { GameList } from "../game-list.ts";
import { readJson } from "../json.ts";
import { checkSize } from "../limits.ts";
import { type PictureFile, readPicture, writePicture } from "../picture.ts";
import { Unreadable } from "../unreadable.ts";
import { readJournal } from "./journal.ts";
import type { History } from "./pictures.ts";
import { battleFormat } from "./versions.ts";

export interface SavedBattle {
  readonly journal: Journal;
  /** With a campaign map: the battles whose results it awaits. */
  readonly tables?: readonly Journal[];
  /** By the `source` that the journal gives each. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  /** What was left out of a scenario file. */
  readonly warnings?: readonly Phrase[];
}

const markSchema = z.object({ format: z.literal("scaramuccia-battle") });

const historyShape = { start: z.unknown(), entries: z.array(z.unknown()).readonly() };

const BATTLE_FILE = battleFormat(
  "battle",
  markSchema.extend({
    ...historyShape,
    tables: z.array(z.object(historyShape)).max(100).default([]),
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
  { start, entries }: History,
  pictures: SavedBattle["pictures"] = new Map(),
  tables: readonly History[] = [],
): string {
  return JSON.stringify(
    BATTLE_FILE.stamp({
      format: markSchema.shape.format.value,
      start,
      entries: numbered(entries),
      tables: tables.map((table) => ({ start: table.start, entries: numbered(table.entries) })),
      pictures: Array.from(pictures, ([source, picture]) => ({ source, base64: writePicture(picture) })),
    }),
  );
}

/** Numbers the entries, so that a missing one is reported where it is missing. */
function numbered(entries: History["entries"]): object[] {
  return entries.map((entry, place) => ({ number: place + 1, ...entry }));
}

export function readBattleFile(games: GameList, text: string): SavedBattle {
  checkSize(text.length, "fileBytes");
  return savedBattleIn(games, readJson(text));
}

export function savedBattleIn(games: GameList, json: unknown): SavedBattle {
  if (!isBattleFile(json)) throw new Unreadable("notABattle");
  const { start, entries, tables, pictures } = BATTLE_FILE.read(json);
  return {
    journal: readJournal(games, start, entries),
    tables: tables.map((table) => readJournal(games, table.start, table.entries)),
    pictures: new Map(pictures.map(({ source, base64 }) => [source, readPicture(base64)])),
  };
}
