/** The contents of our packs. The build compiles them, and each client translates their names. */
import { GAMES } from "../../games/index.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import { type Name, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Words } from "../../view/language/words.ts";
import { stableId } from "../data/ids.ts";
import { entriesOf, ITEM_TYPES, type Piece } from "../data/kit.ts";

export interface Listing {
  readonly id: string;
  readonly name: Name;
}

export function troopListings(ruleset: Ruleset): (Listing & { troop: Troop })[] {
  return Object.entries(ruleset.troops(ruleset.tables)).map(([type, troop]) => ({
    id: stableId(ruleset.id, "troop", type),
    name: troop.name,
    troop,
  }));
}

export function kitListings(ruleset: Ruleset): (Listing & { piece: Piece })[] {
  return ITEM_TYPES.flatMap((type) =>
    [...entriesOf(ruleset.tables, type)].map(([entry, { name }]) => ({
      id: stableId(ruleset.id, type, entry),
      name,
      piece: { type, entry },
    })),
  );
}

export function scenarioListings(): (Listing & { scenario: string; description: Name })[] {
  return Object.entries(GAMES.scenarios).map(([scenario, { name, description }]) => ({
    id: stableId("adventure", scenario),
    name,
    scenario,
    description,
  }));
}

/** A game's own pack is named `<ruleset>-<kind>`. */
export function packLabel(words: Words, name: string): string {
  const [, ruleset, kind = name] = /^(.+)-(\w+)$/.exec(name) ?? [];
  return words.text(`pack.${kind}`, ruleset === undefined ? {} : { ruleset: phrase(`ruleset.${ruleset}`) });
}
