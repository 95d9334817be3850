import { deepEqual } from "fast-equals";
import { applyChanges, deepClone, isPlain, type Data } from "../plain.ts";
import { busy } from "./connection.ts";
import { unmodelled } from "./strict.ts";

export function getProperty(object: unknown, path: string): unknown {
  if (isPlain(object) && path in object) return object[path];
  return path
    .split(".")
    .reduce((value, key) => (typeof value === "object" ? (value as Data | null)?.[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce((outer, key) => (outer[key] ??= {}) as Data, object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys expand at every depth, so a key that holds a dot cannot be stored by an update. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlain(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, inner]): [string, unknown] => [
            `${key}.${path}`,
            inner,
          ])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (
    value === undefined || value === null || (typeof value === "object" && Object.keys(value).length === 0)
  );
}

export function mergeObject(original: Data, other: Data = {}, { inplace = true, ...rest } = {}): Data {
  if (!isEmpty(rest)) unmodelled(`mergeObject with ${Object.keys(rest).join(", ")}`);
  return applyChanges(inplace ? original : deepClone(original), expandObject(other));
}

export function diffObject(original: Data, other: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    const inner = isPlain(before) && isPlain(value) ? diffObject(before, value) : undefined;
    if (inner ? !isEmpty(inner) : !deepEqual(before, value)) difference[key] = inner ?? value;
  }
  return difference;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function debounce(
  callback: (...args: unknown[]) => void,
  delay: number,
): (...args: unknown[]) => void {
  let latest = 0;
  return function (this: unknown, ...args) {
    const mine = ++latest;
    void busy(new Promise((resolve) => setTimeout(resolve, delay))).then(() => {
      if (mine === latest) callback.apply(this, args);
    });
  };
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function escapeHTML(value: unknown): string {
  return String(value).replace(/[&<>"']/g, (character) => `&#${String(character.charCodeAt(0))};`);
}

/** A class and its ancestors, the most derived first. */
export function lineage<T extends object>(type: T): T[] {
  return type === Function.prototype ? [] : [type, ...lineage(Object.getPrototypeOf(type) as T)];
}
