/** The plain fields of a ruleset's schema, so that data models and sheets follow the rules without repeating them. */
import type { z } from "zod";
import { type Field, fieldsOf, shapeOf } from "../../view/tables/field.ts";

export type Trait = { readonly field: string } & (
  | {
      readonly kind: "number";
      readonly whole: boolean;
      readonly isLength: boolean;
      readonly optional: boolean;
      readonly min?: number;
      readonly max?: number;
    }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
);

export function traitsOf(schema: z.ZodType): Trait[] {
  return fieldsIn(schema).flatMap(([field, shape]): Trait[] => {
    if (shape.blank?.value === null) return [];
    if (shape.kind === "choice") return [{ field, kind: "choice", choices: shape.choices }];
    if (shape.kind === "flag") return [{ field, kind: "flag" }];
    if (shape.kind !== "number") return [];
    const [min, max] = [shape.least, shape.most].map((limit) => (Number.isFinite(limit) ? limit : undefined));
    const { whole, isLength } = shape;
    return [{ field, kind: "number", whole, isLength, optional: shape.blank !== undefined, min, max }];
  });
}

/** The fields that hold lists of records, such as the members of a squad on a campaign map. No sheet edits them. */
export function rostersOf(schema: z.ZodType): string[] {
  return fieldsIn(schema)
    .filter(([, shape]) => shape.kind === "list" && shape.of.kind === "group")
    .map(([field]) => field);
}

function fieldsIn(schema: z.ZodType): [string, Field][] {
  return Object.entries(fieldsOf(shapeOf(schema), undefined));
}
