import type { Ruleset } from "./battle/ruleset.ts";

/** Every ruleset. A new one is a folder beside the others and a place in this list. */
export const RULESETS: readonly Ruleset[] = [];

export function findRuleset(id: string): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}
