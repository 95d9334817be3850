/** The plain fields of a ruleset's schema, so that data models and sheets follow the rules without repeating them. */
import type { z } from "zod";
import { blankOf, fieldsOf, shapeOf } from "../../view/form/schema.ts";

export type Trait = { readonly field: string } & (
  | { readonly kind: "number"; readonly whole: boolean; readonly min?: number; readonly max?: number }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
);

/** The numbers, flags and choices that are never `null`. */
export function traitsOf(schema: z.ZodType): Trait[] {
  return Object.entries(fieldsOf(schema)).flatMap(([field, inner]): Trait[] => {
    if (blankOf(inner)?.value === null) return [];
    const shape = shapeOf(inner);
    if (shape.kind === "choice") return [{ field, kind: "choice", choices: shape.choices }];
    if (shape.kind === "flag") return [{ field, kind: "flag" }];
    if (shape.kind !== "number") return [];
    const [min, max] = [shape.least, shape.most].map((limit) => (Number.isFinite(limit) ? limit : undefined));
    return [{ field, kind: "number", whole: shape.whole, min, max }];
  });
}

/** The fields that hold lists of records, such as the members of a squad on a campaign map. No sheet edits them. */
export function rostersOf(schema: z.ZodType): string[] {
  return Object.entries(fieldsOf(schema)).flatMap(([field, inner]) => {
    const shape = shapeOf(inner);
    return shape.kind === "list" && shapeOf(shape.of).kind === "group" ? [field] : [];
  });
}
