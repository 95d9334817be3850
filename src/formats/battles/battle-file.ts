import { z } from "zod";
import type { Journal } from "../../rules/battle/journal.ts";
import { readJson } from "../json.ts";
import { checkSize } from "../limits.ts";
import { type PictureFile, readPicture, writePicture } from "../picture.ts";
import { Unreadable } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { readJournal } from "./journal.ts";

export interface SavedBattle {
  readonly journal: Journal;
  /** By the `source` that the journal gives each. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
}

const markSchema = z.object({ format: z.literal("scaramuccia-battle") });

const BATTLE_FILE = new Versioned(
  "battle",
  markSchema.extend({
    start: z.unknown(),
    entries: z.array(z.unknown()).readonly(),
    pictures: z.array(z.object({ source: z.string(), base64: z.string() })),
  }),
);

export function isBattleFile(json: unknown): boolean {
  return markSchema.safeParse(json).success;
}

export function writeBattleFile(
  { start, entries }: Pick<Journal, "start" | "entries">,
  pictures: SavedBattle["pictures"] = new Map(),
): string {
  return JSON.stringify(
    BATTLE_FILE.stamp({
      format: markSchema.shape.format.value,
      start,
      entries,
      pictures: Array.from(pictures, ([source, picture]) => ({ source, base64: writePicture(picture) })),
    }),
  );
}

export function readBattleFile(text: string): SavedBattle {
  checkSize(text.length, "fileBytes");
  return savedBattleIn(readJson(text));
}

export function savedBattleIn(json: unknown): SavedBattle {
  if (!isBattleFile(json)) throw new Unreadable("notABattle");
  const { start, entries, pictures } = BATTLE_FILE.read(json);
  return {
    journal: readJournal(start, entries),
    pictures: new Map(pictures.map(({ source, base64 }) => [source, readPicture(base64)])),
  };
}
