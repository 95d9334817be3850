import type { Ruleset } from "./battle/ruleset.ts";
import { campaign } from "./colonial/campaign/ruleset.ts";
import { colonial } from "./colonial/ruleset.ts";
import { heroic } from "./heroic/ruleset.ts";

/** Every ruleset. A new one is a folder beside the others and a place in this list. */
export const RULESETS: readonly Ruleset[] = [colonial, heroic, campaign];

/** Those in which figures fight on a table, and which so have troops, armies and a computer opponent. */
export const TABLE_RULESETS: readonly Ruleset[] = RULESETS.filter(({ map }) => !map);

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
