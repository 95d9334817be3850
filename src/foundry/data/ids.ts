import { hashOf } from "../../rules/dice/hash.ts";

/** Returns a document id that is the same in every build, so that links into our packs survive an update. */
export function stableId(...parts: readonly string[]): string {
  return hashOf(JSON.stringify(parts)).slice(0, 16);
}

/** The id of the self-check's battle. It is fixed, so that a check can delete what an interrupted one left behind. */
export const SCRATCH_ID = stableId("selfCheck");

/** A card's id is derived from its entry, so a referee that takes over cannot post the card a second time. */
export function cardId(battleId: string, entry: { readonly id: string }): string {
  return stableId(battleId, "card", entry.id);
}
