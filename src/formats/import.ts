/** Detects the kind of a file or a paste from its content, and loads only the reader that it needs. */
import { Journal } from "../rules/journal/journal.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { Army } from "./armies/army.ts";
import type { Draft, Reading } from "./armies/draft.ts";
import type { Catalogue, ProfileBook } from "./armies/profile-book.ts";
import { asName } from "./armies/spelling.ts";
import type { Backup } from "./backup.ts";
import { battleBeforeFault, isBattleFile, type SavedBattle, savedBattleIn } from "./battles/battle-file.ts";
import { rescuedBattleIn } from "./battles/records.ts";
import type { GameList } from "./game-list.ts";
import { type HouseRulesFile, houseRulesIn, isHouseRules } from "./house-rules/house-rules.ts";
import { readJson } from "./json.ts";
import { checkSize } from "./limits.ts";
import type { DrawnMap } from "./maps/drawn-map.ts";
import { isPdf, pictureIn, refuseOtherPictures } from "./picture.ts";
import { isRecord } from "./record.ts";
import { isScenarioFile, readScenarioFile } from "./scenario.ts";
import { decodeText } from "./text.ts";
import { Unreadable } from "./unreadable.ts";

export type Import =
  /** `takesTables` is true of a scenario file that has no tables of its own. */
  | { readonly kind: "battle"; readonly saved: SavedBattle; readonly takesTables?: boolean }
  | { readonly kind: "houseRules"; readonly file: HouseRulesFile }
  | { readonly kind: "backup"; readonly backup: Backup }
  | { readonly kind: "map"; readonly map: DrawnMap }
  | { readonly kind: "picture"; readonly width: number; readonly height: number }
  | { readonly kind: "pdf" }
  | { readonly kind: "catalogue"; readonly catalogue: Catalogue }
  | {
      readonly kind: "army";
      readonly army: Army;
      readonly reading: Reading;
      readonly draft: Draft;
      /** A sheet as it reads in the other games that its headings fit. */
      readonly others?: readonly { readonly reading: Reading; readonly draft: Draft }[];
    };

/** What a file is read against. */
export interface ImportContext {
  readonly games: GameList;
  /** The rule tables that give a ruleset's weapons and troop types. */
  tablesOf(ruleset: Ruleset): object;
  readonly book: ProfileBook;
}

const ZIP = "504b";
const OLD_EXCEL = "d0cf";

const LIKELY_FILE = /\.(xml|rels|ros|cat|gst|json|csv|tsv|txt)$/i;
const ANY_FILE = /[^/]$/;
/** JSON allows no comment, but a file that begins with one is told where its fault is. */
const LIKE_JSON = /^(\{\s*("|\}|$)|\[\s*[[{\]]|\/[/*][^{]*\{\s*")/;

export async function readImport(bytes: Uint8Array<ArrayBuffer>, context: ImportContext): Promise<Import> {
  const mark = Array.from(bytes.subarray(0, 2), (byte) => byte.toString(16)).join("");
  if (mark === ZIP && (bytes[2] ?? 0) < 8) return readZipped(bytes, context);
  checkSize(bytes.length, "fileBytes");
  const picture = pictureIn(bytes);
  if (picture) return { kind: "picture", ...(await import("./picture-orientation.ts")).uprightSize(picture) };
  refuseOtherPictures(bytes);
  if (isPdf(bytes)) return { kind: "pdf" };
  if (mark === OLD_EXCEL) throw new Unreadable("otherWorkbook");
  return readText(bytes, context);
}

async function readText(bytes: Uint8Array, context: ImportContext): Promise<Import> {
  const text = decodeText(bytes);
  const body = text.trimStart();
  let json: unknown;
  try {
    if (LIKE_JSON.test(body)) json = readJson(body);
  } catch (error) {
    return { kind: "battle", saved: battleBeforeFault(context.games, body, error) };
  }
  const rescued = rescuedBattleIn(context.games, json);
  if (rescued) return { kind: "battle", saved: rescued };
  if (isBattleFile(json)) return { kind: "battle", saved: savedBattleIn(context.games, json) };
  if (isScenarioFile(json)) {
    const ruleset = context.games.findRuleset(String(json.ruleset));
    if (!ruleset) throw new Unreadable("unknownRuleset", { ruleset: asName(String(json.ruleset)) });
    const { battle, pictures, warnings } = readScenarioFile(ruleset, json, context.tablesOf(ruleset));
    return {
      kind: "battle",
      takesTables: json.tables === undefined,
      saved: { journal: new Journal(ruleset, battle), pictures, warnings },
    };
  }
  if (isRecord(json) && "resolution" in json) {
    return { kind: "map", map: (await import("./maps/universal-vtt.ts")).readUniversalVtt(json) };
  }

  checkSize(bytes.length, "listBytes");
  if (isHouseRules(json)) return { kind: "houseRules", file: houseRulesIn(context.games, json) };
  const isXml = /^<(\?xml|!|(\w+:)?(roster|catalogue|gameSystem)\b)/i.test(body);
  const data = isXml ? (await import("./xml.ts")).readXml(body) : json;
  const { readData, readTyped } = await import("./import-army.ts");
  return data === undefined ? readTyped(text, context) : readData(data, context);
}

async function readZipped(bytes: Uint8Array, context: ImportContext): Promise<Import> {
  const backup = (await import("./backup.ts")).backupIn(context.games, bytes);
  if (backup) return { kind: "backup", backup };
  checkSize(bytes.length, "listBytes");
  const { unzip } = await import("./zip.ts");
  const files = unzip(bytes, LIKELY_FILE);
  if (files.has("content.xml")) throw new Unreadable("otherWorkbook");
  if (files.has("xl/workbook.xml")) {
    const sheets = await (await import("./armies/xlsx.ts")).readWorksheets(files);
    const { readSheets } = await import("./import-army.ts");
    return readSheets(sheets, context);
  }
  const candidates = files.size > 0 ? files : unzip(bytes, ANY_FILE);
  const [only, ...others] = candidates.values();
  if (!only || others.length > 0) throw new Unreadable("notOneFile", { count: candidates.size });
  return readText(only, context);
}
