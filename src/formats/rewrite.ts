import { isRecord } from "./record.ts";

export type Plain = Readonly<Record<string, unknown>>;

/** Converts a record of the one kind that it knows by its fields, and returns any other as it is. */
export type Rewrite = (record: Plain) => Plain;

/**
 * Applies the rewrites to every record in some data, innermost first. A migration uses this for what may be stored
 * at many depths: a special rule can be in a figure, a change, a command or a waiting question.
 */
export function rewritten(data: Plain, rewrites: readonly Rewrite[]): Plain {
  const inner = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inner);
    return isRecord(value) ? rewritten(value, rewrites) : value;
  };
  const record = Object.fromEntries(Object.entries(data).map(([key, value]) => [key, inner(value)]));
  return rewrites.reduce<Plain>((sofar, rewrite) => rewrite(sofar), record);
}
