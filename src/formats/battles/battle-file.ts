import { z } from "zod";
import type { Journal } from "../../rules/journal/journal.ts";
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
