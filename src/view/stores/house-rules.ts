/** The GM's house rules, in the store that the whole group shares. */
import { deepEqual } from "fast-equals";
import {
  type HouseRules,
  houseRulesIn,
  storedHouseRules,
  tablesUnder,
} from "../../formats/house-rules/house-rules.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Phrase } from "../../rules/phrase.ts";
import { underTables } from "../../rules/ruleset/change-tables.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Host } from "../host.ts";

type Keeper = Pick<Host, "games" | "worldStore">;

export interface KeptRules {
  readonly rules: HouseRules;
  /** Why the stored rules cannot be read. They are left in the store, and the default tables are used. */
  readonly fault?: Phrase;
}

const STORE_KEY = "houseRules";

// Sheets and screens ask on every change to a battle, and checking every table is slow.
let lastRead: { text: string; rules: HouseRules } | undefined;

function readRules(games: Keeper["games"], stored: unknown = null): HouseRules {
  const text = JSON.stringify(stored);
  if (lastRead?.text !== text) lastRead = { text, rules: stored === null ? {} : houseRulesIn(games, stored) };
  return lastRead.rules;
}

export function keptRules({ games, worldStore }: Keeper): KeptRules {
  try {
    return { rules: readRules(games, worldStore.get(STORE_KEY)) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { rules: {}, fault: error.phrase };
  }
}

/** Replaces all the house rules, even ones that cannot be read. */
export function keepRules({ games, worldStore }: Keeper, rules: HouseRules): Promise<void> {
  return worldStore.set(STORE_KEY, storedHouseRules(games, rules));
}

/** Applies a change to what the store holds at that moment. Throws `Unreadable` if that cannot be read. */
export function changeRules(
  { games, worldStore }: Keeper,
  change: (latest: HouseRules) => HouseRules,
): Promise<void> {
  return worldStore.update(STORE_KEY, (stored) => storedHouseRules(games, change(readRules(games, stored))));
}

/** The tables that a new battle begins with. */
export function houseTables(host: Keeper, ruleset: Ruleset): object {
  return tablesUnder(keptRules(host).rules, ruleset);
}

export function scenarioUnderHouseRules(host: Keeper, id: string): Battle {
  return host.games.openScenario(id, keptRules(host).rules[host.games.scenarios[id]?.ruleset ?? ""]);
}

/** A set-up that was saved with the default tables takes the house rules. One with tables of its own keeps them. */
export function underHouseRules(host: Keeper, setUp: Battle): Battle {
  const ruleset = host.games.findRuleset(setUp.ruleset);
  if (!ruleset || !deepEqual(setUp.tables, ruleset.tables)) return setUp;
  return underTables(ruleset, setUp, houseTables(host, ruleset));
}

/** The tables in force: those of the battle in view if it is played by this ruleset, or else the house rules. */
export function liveTables(host: Pick<Host, "games" | "worldStore" | "seat">, ruleset: Ruleset): object {
  const battle = host.seat?.journal.battle;
  return battle?.ruleset === ruleset.id ? battle.tables : houseTables(host, ruleset);
}

/** The ruleset that a screen about the rules opens at. */
export function rulesetInView({ games, seat }: Pick<Host, "games" | "seat">): Ruleset {
  const ruleset = seat?.journal.ruleset ?? games.rulesets[0];
  if (!ruleset) throw new RangeError("No ruleset is registered.");
  return ruleset;
}
