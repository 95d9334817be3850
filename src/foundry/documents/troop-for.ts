import { Unreadable } from "../../formats/unreadable.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { troopOf } from "../data/troop.ts";

/** Returns an actor's troop type, or undefined if it is invalid or belongs to another ruleset. */
export function troopFor(
  ruleset: Ruleset,
  actor: Actor.Implementation | null | undefined,
): Troop | undefined {
  try {
    const read = actor && troopOf(actor);
    return read?.ruleset === ruleset ? read.troop : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
