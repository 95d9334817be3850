/** The lists of a battle whose items are added, changed and removed one by one. */
import { deepEqual } from "fast-equals";
import type { Battle } from "./battle.ts";
import { battleWith } from "./copies.ts";
import type { Splice } from "../journal/events.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

export const LISTS = ["walls", "areas", "places", "things", "events", "sides", "squads", "figures"] as const;
export type List = (typeof LISTS)[number];

export interface Item {
  readonly id: string;
}

/** Each splice copies its list, so more than this many are merged into one. */
const MAX_SPLICES = 64;

export function listOf(battle: Battle, list: List): readonly Item[] {
  return list === "walls" || list === "areas" ? battle.table[list] : battle[list];
}

export function withList<R extends RulesetTypes>(
  battle: Battle<R>,
  list: List,
  items: readonly Item[],
): Battle<R> {
  if (items === listOf(battle, list)) return battle;
  const isTerrain = list === "walls" || list === "areas";
  return battleWith(battle, isTerrain ? { table: { ...battle.table, [list]: items } } : { [list]: items });
}

export function spliced<R extends RulesetTypes>(
  battle: Battle<R>,
  { list, index, before, after }: Splice,
): Battle<R> {
  const items = listOf(battle, list);
  return withList(
    battle,
    list,
    items.slice(0, index).concat(after.items, items.slice(index + before.items.length)),
  );
}

/** The splices that turn one list into another, in order. Items that are `alike` are left as they are. */
export function splicesBetween(
  list: List,
  old: readonly Item[],
  wanted: readonly Item[],
  alike: (a: Item, b: Item) => boolean = deepEqual,
): Splice[] {
  if (old === wanted) return [];
  const splice = (index: number, before: readonly Item[], after: readonly Item[]): Splice => ({
    type: "change",
    of: "list",
    list,
    index,
    before: { items: before },
    after: { items: after },
  });
  const [oldIds, wantedIds] = [new Set(old.map(({ id }) => id)), new Set(wanted.map(({ id }) => id))];
  const splices: Splice[] = [];
  let start: { from: number; to: number } | undefined;
  for (let from = 0, to = 0; start || from < old.length || to < wanted.length;) {
    const [a, b] = [old[from], wanted[to]];
    if (a && b ? alike(a, b) : !a && !b) {
      if (start) splices.push(splice(start.to, old.slice(start.from, from), wanted.slice(start.to, to)));
      start = undefined;
      [from, to] = [from + 1, to + 1];
      continue;
    }
    start ??= { from, to };
    if (a && (!b || !wantedIds.has(a.id))) from++;
    else if (b && (!a || !oldIds.has(b.id))) to++;
    else [from, to] = [from + 1, to + 1];
  }
  return splices.length > MAX_SPLICES ? [splice(0, old, wanted)] : splices;
}
