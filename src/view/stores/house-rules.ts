/** The GM's house rules, as the whole group has them. */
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
  /** Why what is in the world store cannot be read. It is left there, and the default tables stand in. */
  readonly fault?: Phrase;
}

const STORE_KEY = "houseRules";

// Sheets and screens ask on every change to a battle, and checking every table is not free.
let lastRead: { text: string; kept: KeptRules } | undefined;

export function keptRules({ games, worldStore }: Keeper): KeptRules {
  try {
    const stored = worldStore.get(STORE_KEY) ?? null;
    const text = JSON.stringify(stored);
    if (lastRead?.text !== text)
      lastRead = { text, kept: { rules: stored === null ? {} : houseRulesIn(games, stored) } };
    return lastRead.kept;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { rules: {}, fault: error.phrase };
  }
}

export function keepRules({ games, worldStore }: Keeper, rules: HouseRules): Promise<void> {
  return worldStore.set(STORE_KEY, storedHouseRules(games, rules));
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
