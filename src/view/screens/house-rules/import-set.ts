import type { HouseRulesFile } from "../../../formats/house-rules/house-rules.ts";
import { chosenSet, USUAL_SET_NAME } from "../../../formats/house-rules/sets.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Host } from "../../host.ts";
import { ruleSetsField, twinOf, withNewSet } from "../../stores/house-rules.ts";

/** Adds a file's rules as a set, unless one has them already, and chooses it. `title` names a file that has no name in it. */
export async function importSet(
  host: Host,
  file: HouseRulesFile,
  title: string,
): Promise<{ readonly fault: Phrase } | { readonly done: Phrase }> {
  const set = { name: file.name ?? (title || USUAL_SET_NAME), rules: file.rules };
  let done = phrase("houseRules.imported", { name: set.name });
  const fault = await ruleSetsField(host).update((latest) => {
    const twin = twinOf(host, latest, set);
    const after = twin ? { ...latest, chosen: twin.id } : withNewSet(host.words, latest, set.name, set.rules);
    const name = chosenSet(after)?.name ?? set.name;
    done = twin ? phrase("houseRules.importedBefore", { name }) : phrase("houseRules.imported", { name });
    return after;
  });
  return fault ? { fault } : { done };
}
