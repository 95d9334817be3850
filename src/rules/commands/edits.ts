/** Manual changes as small edits. Each records the old values, so that it cannot overwrite a change made in the meantime. */
import { deepEqual } from "fast-equals";
import { phrase } from "../phrase.ts";
import type { Battle } from "../battle/battle.ts";
import type { CommandOf, Edit } from "./command.ts";
import type { Fields } from "../journal/events.ts";
import { type Item, type List, listOf, LISTS, withList } from "../battle/lists.ts";
import { impossible, type Refusal } from "./refusal.ts";

/** The command that sets these parts of a battle. It holds only what differs. */
export function editCommand(battle: Battle, parts: Partial<Battle>): CommandOf<"edit"> {
  const wanted = { ...battle, ...parts };
  const items = LISTS.flatMap((list) => editsOfList(list, listOf(battle, list), listOf(wanted, list)));
  const { width, height } = battle.table;
  const table = difference(battle.table, wanted.table, LISTS);
  const fields = [
    { of: "battle", ...difference(battle, wanted, [...LISTS, "table", "settings"]) },
    { of: "settings", ...difference(battle.settings, wanted.settings) },
  ] as const;
  // Edits to items also record the table's size, because a resize changes what their positions mean.
  const size: Edit = { of: "table", was: { width, height, ...table.was }, set: table.set };
  return {
    type: "edit",
    edits: [
      ...fields.filter(setsSomething),
      ...(items.length > 0 || setsSomething(size) ? [size] : []),
      ...items,
    ],
  };
}

function setsSomething({ set }: Edit): boolean {
  return set === null || Object.keys(set).length > 0;
}

function difference(
  old: object,
  wanted: object,
  except: readonly string[] = [],
): { was: Fields; set: Fields } {
  const set = Object.entries(wanted).filter(
    ([field, value]) => !except.includes(field) && !deepEqual(Reflect.get(old, field), value),
  );
  const was = Object.entries(old).filter(([field]) => set.some(([changed]) => changed === field));
  return { was: Object.fromEntries(was), set: Object.fromEntries(set) };
}

/** An item that changes its place in the order is taken out and put in again, as is a wall that loses a field. */
function editsOfList(of: List, old: readonly Item[], wanted: readonly Item[]): Edit[] {
  if (old === wanted) return [];
  const known = new Map(old.map((item, index) => [item.id, { item, index }]));
  const staying = new Map<string, Item>();
  let last = -1;
  for (const item of wanted) {
    const found = known.get(item.id);
    if (!found || found.index < last) continue;
    if (of === "walls" && item !== found.item && Object.keys(found.item).some((field) => !(field in item)))
      continue;
    staying.set(item.id, found.item);
    last = found.index;
  }
  const kept = new Set(wanted.map(({ id }) => id));
  const removals = old
    .filter(({ id }) => !staying.has(id))
    .map((item): Edit => ({ of, id: item.id, was: kept.has(item.id) ? { ...item } : {}, set: null }));
  let before: string | undefined;
  const others = wanted.toReversed().map((item): Edit => {
    const { id } = item;
    const stays = staying.get(id);
    if (!stays) return { of, id, was: null, set: { ...item }, ...(before !== undefined && { before }) };
    before = id;
    return { of, id, ...difference(stays, item) };
  });
  return [...removals, ...others.reverse().filter(setsSomething)];
}

/** The battle after some edits, still unchecked; or why one of them no longer fits it. */
export function withEdits(battle: Battle, edits: readonly Edit[]): Battle | Refusal {
  let edited = battle;
  for (const { of, was, set } of edits.filter((edit) => !("id" in edit))) {
    const part = of === "table" || of === "settings" ? of : undefined;
    const stale = staleField(part ? edited[part] : edited, was);
    if (stale !== undefined) return changedMeanwhile(part ?? stale);
    edited = { ...edited, ...(part ? { [part]: { ...edited[part], ...set } } : set) };
  }
  for (const list of LISTS) {
    const own = edits.filter((edit) => "id" in edit).filter(({ of }) => of === list);
    const items = own.length > 0 ? editedList(listOf(edited, list), own) : listOf(edited, list);
    if (!items) return changedMeanwhile(partOf(list));
    edited = withList(edited, list, items);
  }
  return edited;
}

/** The parts of a battle that these edits alter, each labelled `part.<name>`. */
export function partsEditedBy(edits: readonly Edit[]): string[] {
  const parts = edits
    .filter(setsSomething)
    .flatMap(({ of, set }) => (of === "battle" ? Object.keys(set) : partOf(of)));
  return [...new Set(parts)];
}

function editedList(
  items: readonly Item[],
  edits: readonly Extract<Edit, { id: string }>[],
): Item[] | undefined {
  const present = new Map(items.map((item) => [item.id, item]));
  const added = new Set<string>();
  const arrivals = new Map<string | undefined, Item[]>();
  for (const { id, was, set, before } of edits) {
    const item = present.get(id);
    if (added.has(id) || (was === null) !== (item === undefined)) return undefined;
    if (item && staleField(item, was) !== undefined) return undefined;
    if (set === null) present.delete(id);
    else if (item) present.set(id, { ...item, ...set, id });
    else {
      const place = before !== undefined && present.has(before) ? before : undefined;
      arrivals
        .set(place, arrivals.get(place) ?? [])
        .get(place)
        ?.push({ ...set, id });
      added.add(id);
    }
  }
  const inPlace = items.flatMap(({ id }) => [...(arrivals.get(id) ?? []), present.get(id) ?? []].flat());
  return [...inPlace, ...(arrivals.get(undefined) ?? [])];
}

function staleField(now: object, was: Fields | null): string | undefined {
  return Object.keys(was ?? {}).find((field) => !deepEqual(Reflect.get(now, field), was?.[field]));
}

function partOf(of: string): string {
  return of === "walls" || of === "areas" ? "table" : of;
}

function changedMeanwhile(part: string): Refusal {
  return impossible("changedMeanwhile", { part: phrase(`part.${part}`) });
}
