import { hashOf } from "../../rules/dice/hash.ts";

/** A document id that is the same in every build, so that links into our packs outlast an update. */
export function stableId(...parts: readonly string[]): string {
  return hashOf(JSON.stringify(parts)).slice(0, 16);
}
