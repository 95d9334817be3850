import { isRecord } from "../record.ts";

/** The path of a value in the rule tables. Rows of a list are numbered from 0. */
export type Path = readonly string[];

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Paths come from users, so one such as `weapons.constructor` must find nothing. */
export function valueAt(tables: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return tables;
  if (isList(tables)) return isRow(key) ? valueAt(tables[Number(key)], rest) : undefined;
  return isRecord(tables) && Object.hasOwn(tables, key) ? valueAt(tables[key], rest) : undefined;
}

export function isRow(key: string): boolean {
  return /^\d{1,4}$/.test(key);
}

/** A copy with one value replaced. `undefined` removes it; in a list, only the last item can be removed. */
export function withValue(tables: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(valueAt(tables, [key]), rest, value);
  if (isList(tables) && isRow(key)) {
    const length = Math.max(tables.length, Number(key) + 1);
    const list = Array.from({ length }, (_, row) => (row === Number(key) ? inner : tables[row]));
    return list.slice(0, list.findLastIndex((each) => each !== undefined) + 1);
  }
  const group = { ...(isRecord(tables) ? tables : {}), [key]: inner };
  return Object.fromEntries(Object.entries(group).filter(([, each]) => each !== undefined));
}
