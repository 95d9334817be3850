/** Scenarios, and their files. */
import type { Battle } from "../rules/battle/battle.ts";
import type { Name } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import { setUpScenario } from "./scenario-file/read.ts";

export { readScenarioFile, setUpScenario } from "./scenario-file/read.ts";
export { isScenarioFile, scenarioJsonSchema } from "./scenario-file/schema.ts";
export { writeScenarioFile } from "./scenario-file/write.ts";

export interface Scenario {
  readonly ruleset: string;
  readonly name: Name;
  readonly description: Name;
  /** On a campaign map: the scenario whose squads and briefings it uses. */
  readonly forces?: string;
  /** Ready to begin, under the given tables or the default ones. */
  open(tables?: object): Battle;
}

/** A game's scenario files, by id. None is read until it is opened. */
export function scenariosFor(
  ruleset: Ruleset,
  files: Readonly<Record<string, Pick<Scenario, "name" | "description">>>,
): Record<string, Scenario> {
  const scenarios = Object.entries(files).map(([id, file]): [string, Scenario] => [
    id,
    {
      ruleset: ruleset.id,
      name: file.name,
      description: file.description,
      open: (tables) => setUpScenario(ruleset, file, tables),
    },
  ]);
  return Object.fromEntries(scenarios);
}
