/** The kit, mount and costs that a sheet's rows give to the profiles that are kept from it. */
import type { Members } from "../../../formats/armies/army.ts";
import { keyOf, type ListedProfile } from "../../../formats/armies/profile-book.ts";
import { KIT } from "../rules/tables.ts";

type PricedRow = Members & { readonly points: number | null | undefined };

/** Only what all the rows of one name share is standard. */
export function withStandardKit(
  profiles: readonly ListedProfile[],
  rows: readonly PricedRow[],
): ListedProfile[] {
  const byName = new Map<string, PricedRow[]>();
  for (const row of rows) {
    const alike = byName.get(keyOf(row.name)) ?? [];
    alike.push(row);
    byName.set(keyOf(row.name), alike);
  }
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
    const isPlain = wargear.length + costs.length === 0 && !mount;
    return isPlain ? profile : { ...profile, wargear, sheet: { ...(mount && { mount }), costs } };
  });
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
