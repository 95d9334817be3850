/** What our packs hold. The build compiles these, and each client names them in its own language. */
import { SCENARIOS } from "../../formats/scenarios.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import type { Ruleset } from "../../rules/battle/ruleset.ts";
import type { Name } from "../../rules/phrase.ts";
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
  return Object.entries(SCENARIOS).map(([scenario, { name, description }]) => ({
    id: stableId("adventure", scenario),
    name,
    scenario,
    description,
  }));
}
