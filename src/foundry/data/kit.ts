/** A figure's weapons, gear and powers: ids in its profile, entries in the rule tables, and Items on its actor. */
import { z } from "zod";
import type { Name } from "../../rules/phrase.ts";

export const ITEM_TYPES = ["weapon", "gear", "power"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** For each type of Item, the list in a profile that holds its ids, and the table of the same name. */
export const LISTS = { weapon: "weapons", gear: "gear", power: "powers" } as const;

export interface Piece {
  readonly type: ItemType;
  readonly entry: string;
}

export interface Entry extends Readonly<Record<string, unknown>> {
  readonly name: Name;
}

const tableSchema = z.record(z.string(), z.looseObject({ name: z.string() })).default({});
const listSchema = z.array(z.string()).default([]);

export function entriesOf(tables: object, type: ItemType): ReadonlyMap<string, Entry> {
  return new Map(Object.entries(tableSchema.parse(Reflect.get(tables, LISTS[type]))));
}

export function kitOf(profile: object): Piece[] {
  return ITEM_TYPES.flatMap((type) =>
    listSchema.parse(Reflect.get(profile, LISTS[type])).map((entry) => ({ type, entry })),
  );
}

export function isKitList(field: string): boolean {
  return ITEM_TYPES.some((type) => LISTS[type] === field);
}

export function withoutKit(profile: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(profile).filter(([field]) => !isKitList(field)));
}

/** It has a list of every type, for the ruleset's schema to keep those that it knows. */
export function withKit(profile: object, kit: readonly Piece[]): object {
  const lists = ITEM_TYPES.map((type): [string, string[]] => [
    LISTS[type],
    kit.filter((piece) => piece.type === type).map(({ entry }) => entry),
  ]);
  return { ...profile, ...Object.fromEntries(lists) };
}
