import { GAMES } from "../../games/index.ts";
import { Journal } from "../../rules/journal/journal.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";

/** Returns the scenarios in an Adventure: its own, then any campaign map that uses the same forces. */
export function withItsMaps(scenario: string): string[] {
  return [scenario, ...Object.keys(GAMES.scenarios).filter((id) => GAMES.scenarios[id]?.forces === scenario)];
}

/** The journal of a shipped scenario, before its first command. */
export function scenarioJournal(scenario: string, tablesOf?: (ruleset: Ruleset) => object): Journal {
  const ruleset = GAMES.findRuleset(GAMES.scenarios[scenario]?.ruleset ?? "");
  if (!ruleset) throw new RangeError(`The scenario "${scenario}" has no ruleset.`);
  return new Journal(ruleset, GAMES.openScenario(scenario, tablesOf?.(ruleset)));
}
