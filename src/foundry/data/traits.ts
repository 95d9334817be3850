/** The plain fields of a ruleset's schema, so that data models and sheets follow the rules without repeating them. */
import { z } from "zod";

export type Trait = { readonly field: string } & (
  | { readonly kind: "number"; readonly whole: boolean; readonly min?: number; readonly max?: number }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
);

export function traitsOf(schema: z.ZodType): Trait[] {
  return propertiesOf(schema).flatMap(([field, property]): Trait[] => {
    const { type, enum: choices, minimum, exclusiveMinimum, maximum: max } = property;
    if (choices) return [{ field, kind: "choice", choices: choices.map(String) }];
    if (type === "boolean") return [{ field, kind: "flag" }];
    if (type !== "number" && type !== "integer") return [];
    const min = typeof exclusiveMinimum === "number" ? exclusiveMinimum : minimum;
    return [{ field, kind: "number", whole: type === "integer", min, max }];
  });
}

/** The fields that hold lists of records, such as the members of a squad on a campaign map. No sheet edits them. */
export function rostersOf(schema: z.ZodType): string[] {
  return propertiesOf(schema)
    .filter(([, { items }]) => typeof items === "object" && !Array.isArray(items) && items.type === "object")
    .map(([field]) => field);
}

function propertiesOf(schema: z.ZodType): [string, z.core.JSONSchema.JSONSchema][] {
  const { properties = {} } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return Object.entries(properties).flatMap(([field, property]) =>
    typeof property === "object" ? [[field, property]] : [],
  );
}
