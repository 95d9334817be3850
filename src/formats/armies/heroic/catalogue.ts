import type { Tables } from "../../../rules/heroic/tables.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { checkCount } from "../../limits.ts";
import { Unreadable } from "../../unreadable.ts";
import { distinct } from "../army.ts";
import { spelling } from "../spelling.ts";
import {
  cellsOf,
  type Element,
  isElement,
  isFigureProfile,
  listOf,
  statsOf,
  textOf,
} from "./battlescribe.ts";
import type { ListedProfile } from "./profile-book.ts";

export interface Catalogue {
  readonly name: string;
  readonly profiles: readonly ListedProfile[];
  readonly warnings: readonly Phrase[];
}

/** The figures' profiles in a BattleScribe catalogue or game system, wherever it keeps them. */
export function readCatalogue(root: Element, tables: Tables): Catalogue {
  const elements = [...within(root)];
  const names = new Map(elements.map((element) => [textOf(element, "id"), textOf(element, "name")]));
  const found = elements.flatMap((owner) =>
    [...listOf(owner, "profiles"), ...listOf(owner, "sharedProfiles")]
      .filter(isFigureProfile)
      .map((profile) => ({ owner, profile })),
  );
  checkCount(found.length, "profiles");
  if (found.length === 0) throw new Unreadable("noProfiles", { name: textOf(root, "name") });

  const warnings: Phrase[] = [];
  const profiles = new Map<string, ListedProfile>();
  for (const { owner, profile } of found) {
    const name = textOf(profile, "name");
    const stats = statsOf(profile, tables, warnings);
    const twin = profiles.get(spelling(name));
    if (!twin) {
      const wargear = owner === root ? [] : compulsoryIn(owner);
      profiles.set(spelling(name), { name, stats, wargear, effects: effectsOn(profile, names, warnings) });
    } else if (JSON.stringify(twin.stats) !== JSON.stringify(stats)) {
      warnings.push(phrase("import.warning.twin", { name }));
    }
  }
  return { name: textOf(root, "name"), profiles: [...profiles.values()], warnings: distinct(warnings) };
}

function* within(element: Element): Iterable<Element> {
  yield element;
  for (const child of Object.values(element).flat()) if (isElement(child)) yield* within(child);
}

function compulsoryIn(entry: Element): string[] {
  const isLeast = (limit: Element): boolean =>
    textOf(limit, "type") === "min" && Number(textOf(limit, "value")) > 0;
  return [...listOf(entry, "entryLinks"), ...listOf(entry, "selectionEntries")]
    .filter((item) => textOf(item, "type") !== "model" && listOf(item, "constraints").some(isLeast))
    .map((item) => textOf(item, "name"))
    .filter((name) => name !== "");
}

/** The modifiers that add to one number when one option is taken. Any other kind is reported. */
function effectsOn(
  profile: Element,
  names: ReadonlyMap<string, string>,
  warnings: Phrase[],
): ListedProfile["effects"] {
  const fields = new Map(
    cellsOf(profile).map(([stat, cell]) => [textOf(cell, "typeId", "characteristicTypeId"), stat]),
  );
  return listOf(profile, "modifiers").flatMap((modifier) => {
    const stat = fields.get(textOf(modifier, "field"));
    if (!stat) return [];
    const [condition, ...more] = [...listOf(modifier, "conditions"), ...listOf(modifier, "conditionGroups")];
    const option = condition && isTaken(condition) ? names.get(textOf(condition, "childId")) : undefined;
    const sign =
      new Map([
        ["increment", 1],
        ["decrement", -1],
      ]).get(textOf(modifier, "type")) ?? NaN;
    const by = sign * Number(textOf(modifier, "value"));
    if (option && more.length === 0 && stat !== "move" && Number.isInteger(by)) return [{ option, stat, by }];
    const values = { name: textOf(profile, "name"), stat: phrase(`sheet.column.${stat}`) };
    warnings.push(phrase("import.warning.modifier", values));
    return [];
  });
}

function isTaken(condition: Element): boolean {
  const test = `${textOf(condition, "type")} ${Number(textOf(condition, "value"))}`;
  return ["equalTo 1", "atLeast 1", "greaterThan 0"].includes(test);
}
