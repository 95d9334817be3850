import type { Ruleset } from "./battle/ruleset.ts";
import { colonial } from "./colonial/ruleset.ts";
import { heroic } from "./heroic/ruleset.ts";

/** Every ruleset. A new one is a folder beside the others and a place in this list. */
export const RULESETS: readonly Ruleset[] = [colonial, heroic];

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
