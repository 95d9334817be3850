import { Unreadable } from "../../formats/unreadable.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { troopOf } from "../data/troop.ts";

/** The troop that an actor stands for, if it is a sound one of these rules. */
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
