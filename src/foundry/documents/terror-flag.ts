import { valueAt } from "../../formats/house-rules/path.ts";
import { TERROR_FLAG } from "../data/troop.ts";

/** Call this once an actor's rule Items say all its rules, so that its flag no longer adds terror to them. */
export async function clearTerrorFlag(
  actor: Actor.Implementation,
  ruleset: string,
  options?: Actor.Database.UpdateOperation,
): Promise<void> {
  if (valueAt(actor.toObject(), ["system", "profile", ruleset, TERROR_FLAG]) === true)
    await actor.update({ system: { profile: { [ruleset]: { [TERROR_FLAG]: false } } } }, options);
}
