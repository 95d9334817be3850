import type { GameList } from "../game-list.ts";
import { readJson } from "../json.ts";
import { checkSize } from "../limits.ts";
import { decodeText } from "../text.ts";
import { type HouseRulesFile, houseRulesIn } from "./house-rules.ts";

/** Reads a house rules file. It is a separate module, so that the encoding detector is loaded only when a file is opened. */
export function readHouseRulesFile(games: GameList, bytes: Uint8Array): HouseRulesFile {
  checkSize(bytes.length, "listBytes");
  return houseRulesIn(games, readJson(decodeText(bytes)));
}
