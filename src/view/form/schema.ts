/** What a form needs to know of a schema. */
import { z } from "zod";
import { fieldsOf, shapeOf, unwrapped, variantsOf } from "../../formats/shape.ts";

export { fieldsOf, schemaAt, type Shape, shapeOf } from "../../formats/shape.ts";

/** The property that tells a union's variants apart, with a schema that allows the value of every variant. */
export function discriminatorOf(wrapped: z.ZodType): { key: string; schema: z.ZodType } | undefined {
  const union = unwrapped(wrapped);
  if (!(union instanceof z.ZodDiscriminatedUnion)) return undefined;
  const key = union.def.discriminator;
  const choices = variantsOf(union).flatMap((variant) => {
    const shape = shapeOf(fieldsOf(variant)[key] ?? z.never());
    return shape.kind === "choice" ? shape.choices : [];
  });
  return { key, schema: z.enum(choices) };
}

/** What an empty control stands for, if the value may be missing. A default is no such thing. */
export function blankOf(schema: z.ZodType): { readonly value: null | undefined } | undefined {
  if (schema.safeParse(null).success) return { value: null };
  const { success, data } = schema.safeParse(undefined);
  return success && data === undefined ? { value: undefined } : undefined;
}
