import type { Ruleset } from "../../rules/battle/ruleset.ts";
import { colonialTactics } from "./colonial.ts";
import { heroicTactics } from "./heroic.ts";
import type { Tactics } from "./tactics.ts";

const TACTICS = new Map<string, Tactics>([
  ["colonial", colonialTactics],
  ["heroic", heroicTactics],
]);

/** There are none for the campaign map, where the computer's squads stay as they are. */
export function tacticsFor({ id }: Ruleset): Tactics | undefined {
  return TACTICS.get(id);
}
