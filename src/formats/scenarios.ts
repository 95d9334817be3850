import barricade from "../../seeds/scenarios/barricade.json";
import ford from "../../seeds/scenarios/ford.json";
import patrol from "../../seeds/scenarios/patrol.json";
import veldt from "../../seeds/scenarios/veldt.json";
import veldtMap from "../../seeds/scenarios/veldt-map.json";
import type { Battle } from "../rules/battle/battle.ts";
import type { Name } from "../rules/phrase.ts";
import { findRuleset } from "../rules/rulesets.ts";
import { setUpMap } from "./map-scenario.ts";
import { setUpScenario } from "./scenario.ts";

export interface Scenario {
  readonly ruleset: string;
  readonly name: Name;
  readonly description: Name;
  /** On a campaign map: the scenario whose squads and briefings it uses. */
  readonly forces?: string;
}

/** The scenarios that we ship, by id, in the order of the menu. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = { patrol, veldt, veldtMap, ford, barricade };

/** A shipped scenario, ready to begin under the given tables or the default ones. */
export function openScenario(id: string, tables?: object): Battle {
  const scenario = Object.hasOwn(SCENARIOS, id) ? SCENARIOS[id] : undefined;
  const ruleset = scenario && findRuleset(scenario.ruleset);
  if (!ruleset)
    throw new RangeError(`There is no scenario "${id}". There are: ${Object.keys(SCENARIOS).join(", ")}.`);
  if (scenario.forces !== undefined) return setUpMap(scenario, openScenario(scenario.forces), tables);
  return setUpScenario(ruleset, scenario, tables);
}
