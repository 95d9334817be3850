/** A backup is a ZIP: a list of contents with the stores in it, a file for each battle, and each picture once. */
import { strFromU8, strToU8, type Zippable, zipSync } from "fflate";
import { z } from "zod";
import type { Journal } from "../rules/journal/journal.ts";
import { type Phrase, phrase } from "../rules/phrase.ts";
import { type Library, readLibrary } from "./armies/library.ts";
import { type ListedProfile, ProfileBook } from "./armies/profile-book.ts";
import { savedBattleIn, writeBattleFile } from "./battles/battle-file.ts";
import { isContinuedBy } from "./battles/continuation.ts";
import type { History } from "./battles/pictures.ts";
import { type Records, rescuedBattleIn, writeRescueFile } from "./battles/records.ts";
import type { GameList } from "./game-list.ts";
import { NO_SETS, readRuleSets, type RuleSets } from "./house-rules/sets.ts";
import { readJson } from "./json.ts";
import { checkCount, checkSize, checkWrittenSize } from "./limits.ts";
import { type OwnScenario, readOwnScenarios } from "./own-scenarios.ts";
import { type PictureFile, pictureIn } from "./picture.ts";
import { Unreadable } from "./unreadable.ts";
import { Versioned } from "./versioned.ts";
import { namesInZip, unzip } from "./zip.ts";

/** Each is as it was stored, with its own version, so one that cannot be read today is backed up all the same. */
const storesSchema = z.object({
  libraries: z.array(z.unknown()).readonly(),
  scenarios: z.unknown().optional(),
  profiles: z.unknown().optional(),
  houseRules: z.unknown().optional(),
});

export interface BackupSource {
  /** Times are in milliseconds since 1970. */
  readonly made: number;
  readonly battles: readonly { readonly history: History; readonly created: number | undefined }[];
  readonly damaged: readonly Records[];
  readonly stores: z.infer<typeof storesSchema>;
  readonly pictures: ReadonlyMap<string, PictureFile>;
}

export interface BackedUpBattle {
  readonly journal: Journal;
  readonly created: number | undefined;
}

export interface Backup extends Library {
  readonly made: number;
  readonly battles: readonly BackedUpBattle[];
  readonly scenarios: readonly OwnScenario[];
  readonly importedProfiles: readonly ListedProfile[];
  readonly houseRules: RuleSets;
  /** By the `source` that a battle or a scenario gives each. */
  readonly pictures: ReadonlyMap<string, PictureFile>;
  /** What could not be read. */
  readonly warnings: readonly Phrase[];
}

const CONTENTS_FILE = "scaramuccia-backup.json";
const time = z.int().min(0).max(8e15);
const CONTENTS = new Versioned(
  "backup",
  z.object({
    made: time,
    battles: z.array(z.object({ file: z.string(), created: time.optional() })),
    damaged: z.array(z.string()),
    pictures: z.array(z.object({ file: z.string(), source: z.string() })),
    stores: storesSchema,
  }),
);

export function writeBackup({ made, stores, ...source }: BackupSource): Uint8Array<ArrayBuffer> {
  const files: Zippable = {};
  let [count, size] = [0, 0];
  const add = (file: string, content: string | Uint8Array): string => {
    const bytes = typeof content === "string" ? strToU8(content) : content;
    checkCount(++count, "backupFiles");
    checkWrittenSize((size += bytes.length), "backupBytes");
    // Pictures are compressed already.
    files[file] = [bytes, { level: typeof content === "string" ? 3 : 0 }];
    return file;
  };
  const battles = source.battles.map(({ history, created }, index) => ({
    file: add(`battles/${index + 1}.json`, writeBattleFile(history)),
    created,
  }));
  const damaged = source.damaged.map((each, index) =>
    add(`damaged/${index + 1}.json`, writeRescueFile(each)),
  );
  const pictures = Array.from(source.pictures, ([source, { type, bytes }], index) => ({
    file: add(`pictures/${index + 1}.${type}`, bytes),
    source,
  }));
  add(CONTENTS_FILE, JSON.stringify(CONTENTS.stamp({ made, battles, damaged, pictures, stores })));
  const zipped = zipSync(files);
  checkWrittenSize(zipped.length, "backupBytes");
  return zipped;
}

/** Returns undefined for any other ZIP. A part that cannot be read is left out, with a warning. */
export function backupIn(games: GameList, zip: Uint8Array): Backup | undefined {
  // One that was unpacked and packed again has its files in a folder.
  const path = namesInZip(zip).find((name) => name.split("/").at(-1) === CONTENTS_FILE);
  if (path === undefined) return undefined;
  checkSize(zip.length, "backupBytes");
  const files = unzip(zip, /[^/]$/, { bytes: "backupBytes", files: "backupFiles" });
  const bytesOf = (file: string): Uint8Array<ArrayBuffer> => {
    const bytes = files.get(path.slice(0, -CONTENTS_FILE.length) + file);
    if (!bytes) throw new Unreadable("brokenZip");
    return bytes;
  };
  const jsonOf = (file: string): unknown => readJson(strFromU8(bytesOf(file)));
  const warnings: Phrase[] = [];
  const part = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      warnings.push(phrase("import.warning.damagedPart", { why: error.phrase }));
      return undefined;
    }
  };

  const { made, stores, ...contents } = CONTENTS.read(jsonOf(CONTENTS_FILE));
  const battles: BackedUpBattle[] = [];
  const addBattle = (file: string, created?: number): void => {
    const json = jsonOf(file);
    const rescued = rescuedBattleIn(games, json);
    const { journal, warnings: own = [] } = rescued ?? savedBattleIn(games, json);
    if (rescued && battles.some((copy) => isContinuedBy(journal, copy.journal))) return;
    battles.push({ journal, created });
    warnings.push(...own.map((note) => phrase("backup.about", { name: journal.battle.name, note })));
  };
  for (const { file, created } of contents.battles) part(() => addBattle(file, created));
  for (const file of contents.damaged) part(() => addBattle(file));
  const libraries = stores.libraries.flatMap((stored) => part(() => readLibrary(games, stored)) ?? []);
  const pictures = contents.pictures.flatMap(({ file, source }) => {
    const picture = part(() => pictureOf(bytesOf(file)));
    return picture ? [[source, picture] as const] : [];
  });
  return {
    made,
    battles,
    armies: libraries.flatMap(({ armies }) => armies),
    profiles: libraries.flatMap(({ profiles }) => profiles),
    scenarios: part(() => readOwnScenarios(games, stores.scenarios)) ?? [],
    importedProfiles: part(() => ProfileBook.read(stores.profiles).all) ?? [],
    houseRules: part(() => readRuleSets(games, stores.houseRules)) ?? NO_SETS,
    pictures: new Map(pictures),
    warnings,
  };
}

function pictureOf(bytes: Uint8Array<ArrayBuffer>): PictureFile {
  const picture = pictureIn(bytes);
  if (!picture) throw new Unreadable("badPicture");
  return picture;
}
