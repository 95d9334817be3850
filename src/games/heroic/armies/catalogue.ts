import { distinct } from "../../../formats/armies/army.ts";
import {
  type Catalogue,
  hasNumbers,
  type ListedProfile,
  type ProfileBook,
} from "../../../formats/armies/profile-book.ts";
import { spelling } from "../../../formats/armies/spelling.ts";
import { checkCount } from "../../../formats/limits.ts";
import { isRecord } from "../../../formats/record.ts";
import { Unreadable } from "../../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import { type Element, isFigureProfile, listOf, statsOf, textOf } from "./battlescribe.ts";
import { CatalogueOptions } from "./catalogue-options.ts";
import { CHARACTERISTICS } from "./characteristics.ts";
import { isSameFigureName } from "./wargear.ts";

/** The figures' profiles in a BattleScribe catalogue or game system, wherever it keeps them. */
export function readCatalogue(root: Element, tables: Tables, book: ProfileBook): Catalogue {
  const elements = [...within(root)];
  const found = elements.flatMap((owner) =>
    [...listOf(owner, "profiles"), ...listOf(owner, "sharedProfiles")]
      .filter(isFigureProfile)
      .map((profile) => ({ owner, profile })),
  );
  checkCount(found.length, "profiles");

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
  // Linked profiles have their stats in the game system's file, and at most their kit in this one.
  for (const entry of elements) {
    for (const link of listOf(entry, "infoLinks").filter((each) => textOf(each, "type") === "profile")) {
      const name = textOf(link, "name") || textOf(entry, "name");
      if (profiles.has(spelling(name)) || !isSameFigureName(name, textOf(entry, "name"))) continue;
      const [kit, stats] = [options.of(link, entry, warnings), book.find(name)?.stats];
      if (stats ?? kit.wargear.length > 0) profiles.set(spelling(name), { name, stats: stats ?? {}, ...kit });
    }
  }
  for (const link of (found.length > 0 ? [root] : elements).flatMap((element) =>
    listOf(element, "entryLinks"),
  )) {
    const kept = book.find(textOf(link, "name"));
    if (kept && !profiles.has(spelling(kept.name))) profiles.set(spelling(kept.name), kept);
  }
  if (![...profiles.values()].some(hasNumbers))
    throw new Unreadable("noProfiles", { name: textOf(root, "name") });
  return {
    name: textOf(root, "name"),
    characteristics: CHARACTERISTICS,
    profiles: [...profiles.values()],
    warnings: distinct(warnings),
  };
}

function* within(element: Element): Iterable<Element> {
  yield element;
  for (const child of Object.values(element).flat()) if (isRecord(child)) yield* within(child);
}
