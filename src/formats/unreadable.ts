import type { z } from "zod";
import { type Phrase, phrase, type Value, type Values } from "../rules/phrase.ts";

/** Why some input cannot be read, in no language yet: the key `unreadable.<code>`. Every reader throws this. */
export class Unreadable extends Error {
  readonly phrase: Phrase;

  constructor(
    readonly code: string,
    values?: Values,
  ) {
    super(values ? `${code} ${JSON.stringify(values)}` : code);
    this.phrase = phrase(`unreadable.${code}`, values);
  }
}

/** Parses data, or throws with the first invalid field. `within` is the data's path in its file. */
export function checked<T>(
  schema: z.ZodType<T>,
  data: unknown,
  what: Value,
  within: readonly PropertyKey[] = [],
): T {
  const read = schema.safeParse(data);
  if (read.success) return read.data;
  throw damaged(what, [...within, ...(read.error.issues[0]?.path ?? [])]);
}

export function damaged(what: Value, path: readonly PropertyKey[]): Unreadable {
  return path.length > 0
    ? new Unreadable("badField", { what, field: path.map(String).join(".") })
    : new Unreadable("damaged", { what });
}

/** The message of a thrown value. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
