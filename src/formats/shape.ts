/** What a zod schema says about a value, so that readers and forms follow the rules without repeating them. */
import { z } from "zod";
import type { Range } from "./decimal.ts";
import { isRecord } from "./record.ts";
import { cmSchema } from "../rules/geometry/point.ts";

export type Shape =
  | ({ readonly kind: "number" } & Required<Range>)
  | { readonly kind: "text" | "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "list"; readonly of: z.ZodType; readonly most: number }
  /** `fields` are those of the value's own variant, if the schema has several. */
  | { readonly kind: "group"; readonly fields: Readonly<Record<string, z.ZodType>> }
  /** Named things that a user may add to, such as weapons. */
  | { readonly kind: "entries"; readonly of: z.ZodType }
  | { readonly kind: "other" };

/** `value` picks the variant, where the schema is a union. */
export function shapeOf(wrapped: z.ZodType, value?: unknown): Shape {
  const schema = unwrapped(wrapped);
  if (schema instanceof z.ZodNumber) return { kind: "number", ...rangeOf(schema) };
  if (schema instanceof z.ZodString) return { kind: "text" };
  if (schema instanceof z.ZodBoolean) return { kind: "flag" };
  if (schema instanceof z.ZodEnum) return { kind: "choice", choices: schema.options.map(String) };
  if (schema instanceof z.ZodLiteral) return { kind: "choice", choices: Array.from(schema.values, String) };
  if (schema instanceof z.ZodArray)
    return { kind: "list", of: inner(schema.element), most: mostItems(schema) };
  if (schema instanceof z.ZodObject) return { kind: "group", fields: schema.shape };
  if (schema instanceof z.ZodRecord) return recordShape(schema);
  const variant = schema instanceof z.ZodUnion ? variantOf(schema, value) : undefined;
  return variant ? shapeOf(variant, value) : { kind: "other" };
}

/** The schema of one part of a value, unless the value has no such part. */
export function schemaAt(schema: z.ZodType, value: unknown, key: PropertyKey): z.ZodType | undefined {
  const shape = shapeOf(schema, value);
  if (shape.kind === "list" || shape.kind === "entries") return shape.of;
  return shape.kind === "group" && Object.hasOwn(shape.fields, key) ? shape.fields[String(key)] : undefined;
}

/** The fields of a group. Any other shape has none. */
export function fieldsOf(schema: z.ZodType, value?: unknown): Readonly<Record<string, z.ZodType>> {
  const shape = shapeOf(schema, value);
  return shape.kind === "group" ? shape.fields : {};
}

/** The variants of a union. Any other schema has none. */
export function variantsOf(wrapped: z.ZodType): z.ZodType[] {
  const schema = unwrapped(wrapped);
  return schema instanceof z.ZodUnion ? schema.options.map(inner) : [];
}

/** Zod declares the schemas inside a schema by their core type, but builds them with all their methods. */
function inner(schema: z.core.$ZodType): z.ZodType {
  return schema as z.ZodType;
}

export function unwrapped(schema: z.ZodType): z.ZodType {
  if (schema instanceof z.ZodPipe)
    return unwrapped(inner(schema.in instanceof z.ZodTransform ? schema.out : schema.in));
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodReadonly ||
    schema instanceof z.ZodLazy;
  return isWrapper ? unwrapped(inner(schema.unwrap())) : schema;
}

function rangeOf(schema: z.ZodNumber): Required<Range> {
  const bound = (value: number | null, sign: number): number =>
    value === null || Math.abs(value) >= Number.MAX_SAFE_INTEGER ? sign * Infinity : value;
  return {
    least: bound(schema.minValue, -1),
    most: bound(schema.maxValue, 1),
    whole: schema.format?.includes("int") ?? false,
    isLength: schema.description === cmSchema.description,
  };
}

function mostItems(schema: z.ZodArray): number {
  const limits = (schema.def.checks ?? []).map((check) =>
    check instanceof z.core.$ZodCheckMaxLength ? check._zod.def.maximum : Infinity,
  );
  return Math.min(...limits);
}

/** A record whose keys are an enum has a fixed field for each. */
function recordShape({ keyType, valueType }: z.ZodRecord): Shape {
  const [keys, of] = [shapeOf(inner(keyType)), inner(valueType)];
  return keys.kind === "choice"
    ? { kind: "group", fields: Object.fromEntries(keys.choices.map((key) => [key, of])) }
    : { kind: "entries", of };
}

function variantOf(union: z.ZodUnion, value: unknown): z.ZodType | undefined {
  const variants = union.options.map(inner);
  if (!(union instanceof z.ZodDiscriminatedUnion))
    return variants.find((each) => each.safeParse(value).success);
  const key = union.def.discriminator;
  return variants.find(
    (each) => isRecord(value) && schemaAt(each, value, key)?.safeParse(value[key]).success,
  );
}
