/** Fields for values that are not stored as they are shown. */
import type { z } from "zod";
import type { Outcome } from "../ui/attempt.ts";
import { type Editable, Field } from "./field.ts";

/** A field whose value is worked out from other data, or whose change is more than the setting of one property. */
export function derivedField<T>(
  name: string,
  schema: z.ZodType,
  value: T,
  set: (value: T) => Outcome,
): Field<T> {
  return new Field(schema, value, (change) => set(change(value)), name);
}

/** Shows a missing value as `usual`, and stores `usual` when the control is emptied. */
export function withDefault<T>(field: Editable<T | undefined>, usual: T): Editable<T> {
  const { name, schema, value = usual } = field;
  return { name, schema, value, enter: (entered) => field.enter(entered ?? usual) };
}
