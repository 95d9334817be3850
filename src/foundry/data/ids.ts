import { hashOf } from "../../rules/dice/hash.ts";

/** A document id that is the same in every build, so that links into our packs outlast an update. */
export function stableId(...parts: readonly string[]): string {
  return hashOf(JSON.stringify(parts)).slice(0, 16);
}

/** The self-check's battle. Always the same, so that a check removes what an interrupted one left. */
export const SCRATCH_ID = stableId("selfCheck");

/** A card's id follows from its entry, so whoever finishes another referee's work does not post it twice. */
export function cardId(battleId: string, entry: { readonly id: string }): string {
  return stableId(battleId, "card", entry.id);
}
