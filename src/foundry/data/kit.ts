/** A figure's weapons, gear and powers: ids in its profile, entries in the rule tables, and Items on its actor. */
import { z } from "zod";
import type { Name } from "../../rules/phrase.ts";

export const ITEM_TYPES = ["weapon", "gear", "power"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export interface Piece {
  readonly type: ItemType;
  readonly entry: string;
}

export interface Entry extends Readonly<Record<string, unknown>> {
  readonly name: Name;
}

/** A field of a profile that holds a list of ids, or a single one, from a table. */
interface Slot {
  readonly type: ItemType;
  readonly field: string;
  readonly table: string;
  readonly single: boolean;
}

/** A slot applies to a ruleset if the ruleset has the slot's table. */
const SLOTS: readonly Slot[] = [
  { type: "weapon", field: "weapons", table: "weapons", single: false },
  { type: "gear", field: "gear", table: "gear", single: false },
  { type: "gear", field: "blade", table: "blades", single: true },
  { type: "power", field: "powers", table: "powers", single: false },
];

const tableSchema = z.record(z.string(), z.looseObject({ name: z.string() }));

function slotFor(tables: object, type: ItemType): Slot | undefined {
  return SLOTS.find((slot) => slot.type === type && slot.table in tables);
}

export function entriesOf(tables: object, type: ItemType): ReadonlyMap<string, Entry> {
  const slot = slotFor(tables, type);
  return new Map(slot ? Object.entries(tableSchema.parse(Reflect.get(tables, slot.table))) : []);
}

export function carries(kit: readonly Piece[], { type, entry }: Piece): boolean {
  return kit.some((piece) => piece.type === type && piece.entry === entry);
}

/** Returns the pieces that a new one replaces, when its slot holds only one. */
export function displacedBy<P extends Piece>({ type }: Piece, kit: readonly P[], tables: object): P[] {
  return slotFor(tables, type)?.single ? kit.filter((piece) => piece.type === type) : [];
}

export function kitOf(profile: object): Piece[] {
  return SLOTS.flatMap(({ type, field }) => {
    const held: unknown[] = [Reflect.get(profile, field)].flat();
    return held.filter((entry) => typeof entry === "string").map((entry) => ({ type, entry }));
  });
}

export function withoutKit(profile: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(profile).filter(([field]) => !SLOTS.some((slot) => slot.field === field)),
  );
}

export function withKit(profile: object, kit: readonly Piece[], tables: object): object {
  const fields = SLOTS.filter(({ table }) => table in tables).map(({ type, field, single }) => {
    const ids = kit.filter((piece) => piece.type === type).map(({ entry }) => entry);
    return [field, single ? (ids.at(-1) ?? null) : ids] as const;
  });
  return { ...profile, ...Object.fromEntries(fields) };
}
