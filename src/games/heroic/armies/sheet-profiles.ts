/** The kit, mount, costs, rules and looks that a sheet's rows give to the profiles that are kept from it. */
import { deepEqual } from "fast-equals";
import type { Members } from "../../../formats/armies/army.ts";
import { keyOf, type ListedProfile } from "../../../formats/armies/profile-book.ts";
import { withRulesAdded } from "../../../rules/special/special-rule.ts";
import { KIT } from "../rules/tables.ts";
import { isHero } from "./characteristics.ts";
import type { ListEntry } from "./list.ts";

type PricedRow = Members & { readonly points: number | null | undefined };

/** Only what all the rows of one name share is standard. */
export function withStandardKit(
  profiles: readonly ListedProfile[],
  rows: readonly PricedRow[],
  entries: readonly ListEntry[],
): ListedProfile[] {
  const [byName, entriesByName] = [groupedByName(rows), groupedByName(entries)];
  return [...new Map(profiles.map((each) => [keyOf(each.name), each]))].map(([key, profile]) => {
    const alike = byName.get(key) ?? [];
    const shared = (columns: readonly string[]): string[] =>
      alike
        .map((row) => chosenIn(row, columns))
        .reduce((a, b) => a.filter((id) => b.includes(id)), chosenIn(alike[0], columns));
    const [wargear, [mount]] = [shared(KIT), shared(["mount"])];
    const costs = alike.flatMap((row) => {
      const { points } = row;
      return typeof points === "number" ? { items: chosenIn(row, [...KIT, "mount"]), points } : [];
    });
    const traits = sharedTraits(entriesByName.get(key) ?? []);
    const isPlain = wargear.length + costs.length + Object.keys(traits).length === 0 && !mount;
    return isPlain ? profile : { ...profile, wargear, sheet: { ...(mount && { mount }), costs, ...traits } };
  });
}

function groupedByName<Item extends { readonly name: string }>(items: readonly Item[]): Map<string, Item[]> {
  const byName = new Map<string, Item[]>();
  for (const item of items) {
    const alike = byName.get(keyOf(item.name)) ?? [];
    alike.push(item);
    byName.set(keyOf(item.name), alike);
  }
  return byName;
}

function sharedTraits(entries: readonly ListEntry[]): Partial<ListedProfile["sheet"]> & object {
  const [first] = entries;
  if (!first) return {};
  const shared = <Value>(of: (entry: ListEntry) => Value): Value | undefined =>
    entries.every((entry) => of(entry) === of(first)) ? of(first) : undefined;
  const rules = (first.rules ?? []).filter((rule) =>
    entries.every((entry) => entry.rules?.some((each) => deepEqual(each, rule))),
  );
  const traits = {
    hero: shared(({ hero }) => hero),
    rules: rules.length > 0 ? rules : undefined,
    base: shared(({ base }) => base),
    height: shared(({ height }) => height),
    art: shared(({ art }) => art),
    shots: shared(({ traits }) => traits?.shots),
    ruthless: shared(({ traits }) => traits?.ruthless),
  };
  return Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined));
}

/** What the entry leaves unsaid is as the sheet had it. */
export function withSheetTraits(entry: ListEntry, kept: ListedProfile | undefined): ListEntry {
  if (!kept?.sheet) return entry;
  const { hero, rules = [], base, height, art, shots, ruthless } = kept.sheet;
  return {
    ...entry,
    hero: entry.hero ?? hero,
    rules: withRulesAdded(entry.rules, rules),
    base: entry.base ?? base,
    height: entry.height ?? height,
    art: entry.art ?? art,
    traits: {
      ...entry.traits,
      shots: entry.traits?.shots ?? shots,
      ruthless: entry.traits?.ruthless ?? ruthless,
    },
  };
}

export function isKeptHero(kept: ListedProfile | undefined): boolean {
  return kept?.sheet?.hero ?? isHero(kept?.stats ?? {});
}

/** The cost of the row with these items, or else of the cheapest. */
export function costInSheet(kept: ListedProfile | undefined, items: readonly string[]): number | undefined {
  const costs = [...(kept?.sheet?.costs ?? [])].sort((a, b) => a.points - b.points);
  const key = (each: readonly string[]): string => [...new Set(each)].sort().join();
  return (costs.find((cost) => key(cost.items) === key(items)) ?? costs[0])?.points;
}

function chosenIn(row: Members | undefined, columns: readonly string[]): string[] {
  return (row?.picks ?? []).flatMap(({ column, chosen }) => (columns.includes(column) ? chosen : []));
}
