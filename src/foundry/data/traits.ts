/** The plain fields of a ruleset's schema, so that data models and sheets follow the rules without repeating them. */
import { z } from "zod";

export type Trait = { readonly field: string } & (
  | { readonly kind: "number"; readonly whole: boolean; readonly min?: number; readonly max?: number }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
);

export function traitsOf(schema: z.ZodType): Trait[] {
  const { properties = {} } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return Object.entries(properties).flatMap(([field, property]): Trait[] => {
    if (typeof property === "boolean") return [];
    const { type, enum: choices, minimum, exclusiveMinimum, maximum: max } = property;
    if (choices) return [{ field, kind: "choice", choices: choices.map(String) }];
    if (type === "boolean") return [{ field, kind: "flag" }];
    if (type !== "number" && type !== "integer") return [];
    const min = typeof exclusiveMinimum === "number" ? exclusiveMinimum : minimum;
    return [{ field, kind: "number", whole: type === "integer", min, max }];
  });
}
