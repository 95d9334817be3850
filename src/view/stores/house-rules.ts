/** The GM's sets of house rules, in the store that the whole group shares. */
import { deepEqual } from "fast-equals";
import { type HouseRules, startingTables, tablesUnder } from "../../formats/house-rules/house-rules.ts";
import {
  chosenSet,
  NO_SETS,
  readRuleSets,
  type RuleSet,
  type RuleSets,
  ruleSetsSchema,
  writeRuleSets,
} from "../../formats/house-rules/sets.ts";
import { Unreadable } from "../../formats/unreadable.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Name, Phrase } from "../../rules/phrase.ts";
import { underTables } from "../../rules/ruleset/change-tables.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { squadTablesIn } from "../../rules/ruleset/squad-tables.ts";
import { Field } from "../form/field.ts";
import type { Host } from "../host.ts";
import { randomId } from "../ids.ts";
import type { Words } from "../language/words.ts";
import { freeName } from "../names.ts";

export type Keeper = Pick<Host, "games" | "worldStore">;

export interface KeptRules extends RuleSets {
  /** Those of the chosen set. */
  readonly rules: HouseRules;
  /** Why the stored sets cannot be read. They are left in the store, and the default tables are used. */
  readonly fault?: Phrase;
}

const STORE_KEY = "houseRules";

// Sheets and screens ask on every change to a battle, and checking every table is slow.
let lastRead: { text: string; sets: RuleSets } | undefined;

function readSets(games: Keeper["games"], stored: unknown = null): RuleSets {
  const text = JSON.stringify(stored);
  if (lastRead?.text !== text) lastRead = { text, sets: readRuleSets(games, stored) };
  return lastRead.sets;
}

export function keptRules({ games, worldStore }: Keeper): KeptRules {
  try {
    const sets = readSets(games, worldStore.get(STORE_KEY));
    return { ...sets, rules: chosenSet(sets)?.rules ?? {} };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { ...NO_SETS, rules: {}, fault: error.phrase };
  }
}

/** If the stored sets cannot be read, it holds none and refuses every change. */
export function ruleSetsField(host: Keeper): Field<RuleSets> {
  const { games, worldStore } = host;
  const { sets, chosen } = keptRules(host);
  return new Field<RuleSets>(ruleSetsSchema, { sets, chosen }, async (change) => {
    await worldStore.update(STORE_KEY, (stored) => writeRuleSets(games, change(readSets(games, stored))));
    return undefined;
  });
}

/** Deletes every set, even if they cannot be read. */
export async function discardAllSets({ games, worldStore }: Keeper): Promise<undefined> {
  await worldStore.set(STORE_KEY, writeRuleSets(games, NO_SETS));
}

/** Adds a set under a name that no other has, and chooses it. */
export function withNewSet(words: Words, { sets }: RuleSets, name: Name, rules: HouseRules): RuleSets {
  const taken = sets.map((set) => set.name);
  const added = { id: randomId("rules"), name: freeName(words, name, taken), rules };
  return { sets: [...sets, added], chosen: added.id };
}

/** A set that has these very rules. Of several, it is the one with this name. */
export function twinOf(
  { games }: Keeper,
  { sets }: RuleSets,
  { name, rules }: Omit<RuleSet, "id">,
): RuleSet | undefined {
  const twins = sets.filter((set) =>
    games.rulesets.every((each) => deepEqual(tablesUnder(set.rules, each), tablesUnder(rules, each))),
  );
  return twins.find((set) => set.name === name) ?? twins[0];
}

/** The tables that a new battle begins with. */
export function houseTables(host: Keeper, ruleset: Ruleset): object {
  return startingTables(keptRules(host).rules, ruleset);
}

export function scenarioUnderHouseRules(host: Keeper, id: string): Battle {
  const ruleset = host.games.findRuleset(host.games.scenarios[id]?.ruleset ?? "");
  return host.games.openScenario(id, ruleset && houseTables(host, ruleset));
}

export function hasOwnTables({ games }: Keeper, { ruleset: id, tables }: Battle): boolean {
  const ruleset = games.findRuleset(id);
  return !ruleset || !(deepEqual(tables, ruleset.tables) || deepEqual(tables, startingTables({}, ruleset)));
}

/** A set-up that was saved with the default tables takes the house rules. One with tables of its own keeps them. */
export function underHouseRules(host: Keeper, setUp: Battle): Battle {
  const ruleset = host.games.findRuleset(setUp.ruleset);
  if (!ruleset || hasOwnTables(host, setUp)) return setUp;
  return underTables(ruleset, setUp, houseTables(host, ruleset));
}

/** The tables in force: those of the battle in view if it or its squads play by this ruleset, or else the house rules. */
export function liveTables(host: Pick<Host, "games" | "worldStore" | "seat">, ruleset: Ruleset): object {
  const journal = host.seat?.journal;
  if (journal?.ruleset.id === ruleset.id) return journal.battle.tables;
  const isOfItsSquads = journal?.ruleset.squads?.ruleset.id === ruleset.id;
  return (isOfItsSquads ? squadTablesIn(journal.battle.tables) : undefined) ?? houseTables(host, ruleset);
}

/** The ruleset that a screen about the rules opens at. */
export function rulesetInView({ games, seat }: Pick<Host, "games" | "seat">): Ruleset {
  const ruleset = seat?.journal.ruleset ?? games.rulesets[0];
  if (!ruleset) throw new RangeError("No ruleset is registered.");
  return ruleset;
}
