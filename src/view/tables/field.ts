/** The shape of a ruleset's data, read from its schemas, so that forms follow the rules without repeating them. */
import { z } from "zod";
import type { Range } from "../../formats/decimal.ts";
import { type Path, valueAt } from "../../formats/house-rules/path.ts";
import { isRecord } from "../../formats/record.ts";
import { cmSchema } from "../../rules/geometry/point.ts";

export type Fields = Readonly<Record<string, Field>>;

/** `blank` is what stands for no value, in a field that may have none. */
export type Field = { readonly blank?: { readonly value: null | undefined } } & (
  | ({ readonly kind: "number"; readonly signed: boolean } & Required<Range>)
  | { readonly kind: "text" | "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "list"; readonly of: Field }
  | { readonly kind: "group"; readonly fields: Fields }
  /** Named things that a GM may add to, such as weapons. */
  | { readonly kind: "entries"; readonly of: Field }
  /** Which fields it has depends on the field `by`. */
  | { readonly kind: "variants"; readonly by: string; readonly variants: readonly Fields[] }
);

type Schema = z.core.JSONSchema.JSONSchema;

const known = new WeakMap<z.ZodType, Field>();

export function shapeOf(schema: z.ZodType): Field {
  let shape = known.get(schema);
  if (!shape) known.set(schema, (shape = read(z.toJSONSchema(schema, { io: "input" }))));
  return shape;
}

function read(schema: Schema | Schema[] | z.core.JSONSchema._JSONSchema[] | boolean | undefined): Field {
  if (typeof schema !== "object" || Array.isArray(schema)) throw unsupported(schema);
  const options = schema.oneOf ?? schema.anyOf;
  if (options) return readUnion(options);
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (choices) return { kind: "choice", choices: choices.map(String) };
  if (Array.isArray(schema.type))
    return readUnion(schema.type.map((type: Schema["type"]) => ({ ...schema, type })));

  switch (schema.type) {
    case "integer":
    case "number": {
      const { minimum = -Infinity, exclusiveMinimum, maximum: most = Infinity } = schema;
      const least = typeof exclusiveMinimum === "number" ? exclusiveMinimum : minimum;
      const signed = least === -most && most < Infinity;
      const isLength = schema.description === cmSchema.description;
      return { kind: "number", signed, least, most, whole: schema.type === "integer", isLength };
    }
    case "string":
      return { kind: "text" };
    case "boolean":
      return { kind: "flag" };
    case "array":
      return { kind: "list", of: read(schema.items) };
    case "object":
      if (!schema.properties && !schema.required)
        return { kind: "entries", of: read(schema.additionalProperties) };
      return { kind: "group", fields: readFields(schema) };
    default:
      throw unsupported(schema);
  }
}

function readFields({ properties, required = [], additionalProperties }: Schema): Fields {
  if (!properties) return Object.fromEntries(required.map((key) => [key, read(additionalProperties)]));
  return Object.fromEntries(
    Object.entries(properties).map(([key, schema]) => {
      const isOptional = !required.includes(key) && !(isRecord(schema) && "default" in schema);
      return [key, { ...read(schema), ...(isOptional && { blank: { value: undefined } }) }];
    }),
  );
}

function readUnion(options: Schema[]): Field {
  const others = options.filter(({ type }) => type !== "null");
  if (others.length === 1) return { ...read(others[0]), blank: { value: null } };
  const variants = options.map(readFields);
  const by = Object.keys(variants[0] ?? {}).find((key) => {
    const choices = variants.flatMap((fields) => choicesOf(fields[key]));
    return choices.length >= variants.length && new Set(choices).size === choices.length;
  });
  if (by === undefined) throw unsupported(options);
  return { kind: "variants", by, variants };
}

function unsupported(schema: unknown): Error {
  return new TypeError(`No form has a control for ${JSON.stringify(schema)}.`);
}

function choicesOf(field: Field | undefined): readonly string[] {
  return field?.kind === "choice" ? field.choices : [];
}

/** The fields inside a value. A plain value has none. */
export function fieldsOf(field: Field, value: unknown): Fields {
  if (field.kind === "group") return field.fields;
  if (field.kind === "list" || field.kind === "entries")
    return Object.fromEntries(Object.keys(value ?? {}).map((key) => [key, field.of]));
  if (field.kind !== "variants") return {};
  const { by, variants } = field;
  const chosen = variants.find((fields) => choicesOf(fields[by]).includes(String(valueAt(value, [by]))));
  return {
    ...chosen,
    [by]: { kind: "choice", choices: variants.flatMap((fields) => choicesOf(fields[by])) },
  };
}

export function fieldAt(field: Field, value: unknown, [key, ...rest]: Path): Field | undefined {
  if (key === undefined) return field;
  const fields = fieldsOf(field, value);
  const inner = field.kind === "list" ? field.of : Object.hasOwn(fields, key) ? fields[key] : undefined;
  return inner && fieldAt(inner, valueAt(value, [key]), rest);
}

/** Whether it fits in one cell of a table. */
export function isPlain(field: Field): boolean {
  return field.kind === "list" ? isPlain(field.of) : !["group", "entries", "variants"].includes(field.kind);
}
