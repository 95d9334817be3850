/** The GM's house rules, as the whole group has them. */
import { deepEqual } from "fast-equals";
import {
  type HouseRules,
  houseRulesIn,
  storedHouseRules,
  tablesUnder,
} from "../formats/house-rules/house-rules.ts";
import { openScenario, SCENARIOS } from "../formats/scenarios.ts";
import { Unreadable } from "../formats/unreadable.ts";
import type { Battle } from "../rules/battle/battle.ts";
import { underTables } from "../rules/battle/other-tables.ts";
import type { Ruleset } from "../rules/battle/ruleset.ts";
import type { Phrase } from "../rules/phrase.ts";
import { findRuleset, RULESETS } from "../rules/rulesets.ts";
import type { Host } from "./host.ts";

type Keeper = Pick<Host, "shelf">;

export interface KeptRules {
  readonly rules: HouseRules;
  /** Why what is on the shelf cannot be read. It is left there, and the default tables stand in. */
  readonly fault?: Phrase;
}

const SHELF_NAME = "houseRules";

// Sheets and screens ask on every change to a battle, and checking every table is not free.
let lastRead: { text: string; kept: KeptRules } | undefined;

export function keptRules({ shelf }: Keeper): KeptRules {
  try {
    const stored = shelf.get(SHELF_NAME) ?? null;
    const text = JSON.stringify(stored);
    if (lastRead?.text !== text)
      lastRead = { text, kept: { rules: stored === null ? {} : houseRulesIn(stored) } };
    return lastRead.kept;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { rules: {}, fault: error.phrase };
  }
}

export function keepRules({ shelf }: Keeper, rules: HouseRules): Promise<void> {
  return shelf.set(SHELF_NAME, storedHouseRules(rules));
}

/** The tables that a new battle begins with. */
export function houseTables(host: Keeper, ruleset: Ruleset): object {
  return tablesUnder(keptRules(host).rules, ruleset);
}

export function scenarioUnderHouseRules(host: Keeper, id: string): Battle {
  return openScenario(id, keptRules(host).rules[SCENARIOS[id]?.ruleset ?? ""]);
}

/** A set-up that was saved with the default tables takes the house rules. One with tables of its own keeps them. */
export function underHouseRules(host: Keeper, setUp: Battle): Battle {
  const ruleset = findRuleset(setUp.ruleset);
  if (!ruleset || !deepEqual(setUp.tables, ruleset.tables)) return setUp;
  return underTables(ruleset, setUp, houseTables(host, ruleset));
}

/** The tables in force: those of the battle in view if it is played by this ruleset, or else the house rules. */
export function liveTables(host: Pick<Host, "shelf" | "seat">, ruleset: Ruleset): object {
  const battle = host.seat?.journal.battle;
  return battle?.ruleset === ruleset.id ? battle.tables : houseTables(host, ruleset);
}

/** The ruleset that a screen about the rules opens at. */
export function rulesetInView({ seat }: Pick<Host, "seat">): Ruleset {
  const ruleset = seat?.journal.ruleset ?? RULESETS[0];
  if (!ruleset) throw new RangeError("No ruleset is registered.");
  return ruleset;
}
