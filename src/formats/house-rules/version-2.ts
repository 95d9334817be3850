/** Version 2 of the house rules has the tables of a battle of version 3. */
import { TERROR_RULE } from "../version-3/terror.ts";
import { toVersion3 } from "../version-3/index.ts";
import { isRecord } from "../record.ts";
import { type Plain, rewritten } from "../rewrite.ts";
import { isList, valueAt, withValue } from "./path.ts";

const TERROR = /^(troops\.[^.]+)\.terrifying$/;
const BANNER = /^(gear\.[^.]+)\.rerollRange$/;
/** The only troop type that was terrifying by default. For any other, to turn terror off changed nothing. */
const TERRIFYING_TYPE = "troops.brute";

export function toVersion2(data: Plain): Plain {
  return rewritten(data, [withNewPaths]);
}

/** Converts one ruleset's overrides. Whatever is malformed is left for the schema to reject. */
function withNewPaths(overrides: Plain): Plain {
  const { set = [], remove = [] } = overrides;
  if (!("set" in overrides || "remove" in overrides) || !isList(set) || !isList(remove)) return overrides;
  const turnedOff = set.filter(turnsTerrorOff).map((change) => valueAt(change, ["path"]));
  return {
    ...overrides,
    set: set.filter((change) => !turnsTerrorOff(change)).map(converted),
    remove: [...remove, ...turnedOff].flatMap(removal),
  };
}

function turnsTerrorOff(change: unknown): boolean {
  return isRecord(change) && change.value === false && TERROR.test(String(change.path));
}

function removal(path: unknown): unknown[] {
  if (typeof path !== "string") return [path];
  const type = TERROR.exec(path)?.[1];
  if (type === undefined) return [path.replace(BANNER, "$1.rules")];
  return type === TERRIFYING_TYPE ? [`${type}.rules`] : [];
}

function converted(change: unknown): unknown {
  if (!isRecord(change) || typeof change.path !== "string") return change;
  const { path: old, value } = change;
  if (value === true && TERROR.test(old))
    return { ...change, path: old.replace(TERROR, "$1.rules"), value: [TERROR_RULE] };
  const path = typeof value === "number" ? old.replace(BANNER, "$1.rules") : old;
  // A value is converted in its place in the tables, since a rewrite may know it by the key above it.
  const tables = toVersion3({ tables: withValue({}, old.split("."), value) }).tables;
  return { ...change, path, value: valueAt(tables, path.split(".")) };
}
