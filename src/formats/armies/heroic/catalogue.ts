import type { Tables } from "../../../rules/heroic/tables.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { checkCount } from "../../limits.ts";
import { isRecord } from "../../record.ts";
import { Unreadable } from "../../unreadable.ts";
import { distinct } from "../army.ts";
import { spelling } from "../spelling.ts";
import { type Element, isFigureProfile, listOf, statsOf, textOf } from "./battlescribe.ts";
import { CatalogueOptions } from "./catalogue-options.ts";
import type { ListedProfile } from "./profile-book.ts";

export interface Catalogue {
  readonly name: string;
  readonly profiles: readonly ListedProfile[];
  readonly warnings: readonly Phrase[];
}

/** The figures' profiles in a BattleScribe catalogue or game system, wherever it keeps them. */
export function readCatalogue(root: Element, tables: Tables): Catalogue {
  const elements = [...within(root)];
  const found = elements.flatMap((owner) =>
    [...listOf(owner, "profiles"), ...listOf(owner, "sharedProfiles")]
      .filter(isFigureProfile)
      .map((profile) => ({ owner, profile })),
  );
  checkCount(found.length, "profiles");
  if (found.length === 0) throw new Unreadable("noProfiles", { name: textOf(root, "name") });

  const options = new CatalogueOptions(root, elements);
  const warnings: Phrase[] = [];
  const profiles = new Map<string, ListedProfile>();
  for (const { owner, profile } of found) {
    const name = textOf(profile, "name");
    const stats = statsOf(profile, tables, warnings);
    const twin = profiles.get(spelling(name));
    if (!twin) {
      profiles.set(spelling(name), { name, stats, ...options.of(profile, owner, warnings) });
    } else if (JSON.stringify(twin.stats) !== JSON.stringify(stats)) {
      warnings.push(phrase("import.warning.twin", { name }));
    }
  }
  return { name: textOf(root, "name"), profiles: [...profiles.values()], warnings: distinct(warnings) };
}

function* within(element: Element): Iterable<Element> {
  yield element;
  for (const child of Object.values(element).flat()) if (isRecord(child)) yield* within(child);
}
