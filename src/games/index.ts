import type { Tactics } from "../opponent/tactics.ts";
import type { Battle } from "../rules/battle/battle.ts";
import { hasTroops, type Ruleset } from "../rules/ruleset/ruleset.ts";
import { campaignGame } from "./colonial/campaign/game.ts";
import { colonialGame } from "./colonial/game.ts";
import type { Game } from "./game.ts";
import { heroicGame } from "./heroic/game.ts";

/** Every game. A new one is a folder beside the others and a place in this list. */
export const GAMES: readonly Game[] = [colonialGame, heroicGame, campaignGame];

export const RULESETS: readonly Ruleset[] = GAMES.map(({ ruleset }) => ruleset);

/** Those that a new table can be made for, and an army. */
export const TABLE_RULESETS: readonly Ruleset[] = RULESETS.filter(hasTroops);

export const SCENARIOS: Game["scenarios"] = Object.fromEntries(
  GAMES.flatMap(({ scenarios }) => Object.entries(scenarios)),
);

export function findGame(id: string): Game | undefined {
  return GAMES.find(({ ruleset }) => ruleset.id === id);
}

export function findRuleset(id: string): Ruleset | undefined {
  return findGame(id)?.ruleset;
}

export function tacticsFor({ id }: Ruleset): Tactics | undefined {
  return findGame(id)?.tactics;
}

export function hasOpponent(ruleset: Ruleset): boolean {
  return (tacticsFor(ruleset) ?? findGame(ruleset.id)?.strategy) !== undefined;
}

/** A shipped scenario, ready to begin under the given tables or the default ones. */
export function openScenario(id: string, tables?: object): Battle {
  const scenario = Object.hasOwn(SCENARIOS, id) ? SCENARIOS[id] : undefined;
  if (!scenario)
    throw new RangeError(`There is no scenario "${id}". There are: ${Object.keys(SCENARIOS).join(", ")}.`);
  return scenario.open(tables);
}
