import type { GameList } from "../game-list.ts";
import { readJson } from "../json.ts";
import { checkSize } from "../limits.ts";
import { decodeText } from "../text.ts";
import { type HouseRules, houseRulesIn } from "./house-rules.ts";

/** Apart from the stored house rules, so that only those who open a file load the detector of encodings. */
export function readHouseRulesFile(games: GameList, bytes: Uint8Array): HouseRules {
  checkSize(bytes.length, "listBytes");
  return houseRulesIn(games, readJson(decodeText(bytes)));
}
