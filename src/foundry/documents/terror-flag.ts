import { valueAt } from "../../formats/house-rules/path.ts";
import { TERROR_FLAG } from "../data/troop.ts";

/** Takes away the terror that an older actor holds as a flag, and not as an Item. */
export async function clearTerrorFlag(
  actor: Actor.Implementation,
  ruleset: string,
  options?: Actor.Database.UpdateOperation,
): Promise<void> {
  if (valueAt(actor.toObject(), ["system", "profile", ruleset, TERROR_FLAG]) === true)
    await actor.update({ system: { profile: { [ruleset]: { [TERROR_FLAG]: false } } } }, options);
}
