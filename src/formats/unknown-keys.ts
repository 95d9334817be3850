/** Finds the keys in some data that its schema does not have, which are most often misspelt. */
import type { z } from "zod";
import { type Phrase, phrase } from "../rules/phrase.ts";
import { fieldOf } from "../rules/value-faults.ts";
import { isRecord } from "./record.ts";
import { fieldsOf, shapeOf, variantsOf } from "./shape.ts";

export interface UnknownKey {
  readonly path: readonly string[];
  /** A key that the schema has there, and that this one resembles. */
  readonly like: string | undefined;
}

export function withoutUnknownKeys(
  schema: z.ZodType,
  data: unknown,
): { known: unknown; unknown: UnknownKey[] } {
  const unknown: UnknownKey[] = [];
  const kept = (own: z.ZodType, value: unknown, path: readonly string[]): unknown => {
    if (typeof value !== "object") return value;
    const shape = shapeOf(own, value);
    if (shape.kind === "list" && Array.isArray(value))
      return value.map((item, index) => kept(shape.of, item, [...path, String(index)]));
    if (!isRecord(value)) return value;
    const fields = shape.kind === "group" ? shape.fields : fieldsOfAnyVariant(own);
    if (!fields && shape.kind !== "entries") return value;
    const entries = Object.entries(value).flatMap(([key, inner]) => {
      const field = shape.kind === "entries" ? shape.of : fields && Object.hasOwn(fields, key) && fields[key];
      if (field) return [[key, shape.kind === "other" ? inner : kept(field, inner, [...path, key])] as const];
      const unused = Object.keys(fields ?? {}).filter((each) => !Object.hasOwn(value, each));
      unknown.push({ path: [...path, key], like: unused.find((each) => areAlike(key, each)) });
      return [];
    });
    return Object.fromEntries(entries);
  };
  return { known: kept(schema, data, []), unknown };
}

/** As a warning, for data that is read without the key. */
export function explainUnknownKey({ path, like }: UnknownKey): Phrase {
  const first = phrase("import.warning.unknownKey", { field: fieldOf({ path }) });
  return like === undefined
    ? first
    : phrase("common.twoSentences", { first, second: phrase("import.warning.didYouMean", { like }) });
}

/** Where a value fits no variant of a union, a key is unknown only if no variant has it, and nothing is known of its parts. */
function fieldsOfAnyVariant(schema: z.ZodType): Readonly<Record<string, z.ZodType>> | undefined {
  const fields = variantsOf(schema).flatMap((variant) => Object.entries(fieldsOf(variant)));
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** They differ in case, in the order of their letters, or by one letter more or less. */
function areAlike(a: string, b: string): boolean {
  const [shorter = "", longer = ""] = [a, b]
    .map((key) => key.toLowerCase())
    .sort((x, y) => x.length - y.length);
  if (shorter.length === longer.length)
    return Array.from(shorter).sort().join() === Array.from(longer).sort().join();
  return (
    longer.length === shorter.length + 1 &&
    Array.from(longer).some((_, at) => longer.slice(0, at) + longer.slice(at + 1) === shorter)
  );
}
