import type { z } from "zod";
import { applicablePhrases, type Phrase, phrase, type Value, type Values } from "../rules/phrase.ts";
import { faultsIn, fieldOf, type ValueFault } from "../rules/value-faults.ts";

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

/** A message names no more faults than this, and counts the rest. */
const MAX_NAMED = 30;

/** Parses data, or throws with the first invalid field, or else with the limits that it breaks. `within` is the data's path in its file. */
export function checked<T>(
  schema: z.ZodType<T>,
  data: unknown,
  what: Value,
  within: readonly PropertyKey[] = [],
): T {
  const read = schema.safeParse(data);
  if (read.success) return read.data;
  const faults = faultsIn(read.error.issues, within);
  const damage = faults.find(({ isLimit }) => !isLimit);
  throw damage ? damaged(what, damage.path) : refusedFor(what, faults);
}

/** Names each fault with its path and its reason. */
export function refusedFor(what: Value, all: readonly ValueFault[]): Unreadable {
  const faults = applicablePhrases(
    ...all
      .slice(0, MAX_NAMED)
      .map((fault) => phrase("unreadable.fault", { field: fieldOf(fault), why: fault.why })),
    all.length > MAX_NAMED && phrase("unreadable.moreFaults", { count: all.length - MAX_NAMED }),
  );
  return all.every(({ isLimit }) => isLimit)
    ? new Unreadable("beyondLimits", { what, faults })
    : new Unreadable("faults", { what, faults });
}

export function damaged(what: Value, path: readonly PropertyKey[]): Unreadable {
  return path.length > 0
    ? new Unreadable("badField", { what, field: fieldOf({ path }) })
    : new Unreadable("damaged", { what });
}

/** Returns undefined for damaged data, after telling `onDamage`. Data from a newer version is not damaged, and throws. */
export function unlessDamaged<T>(read: () => T, onDamage: (damage: Unreadable) => void): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Unreadable) || error.code === "newer") throw error;
    onDamage(error);
    return undefined;
  }
}

/** The message of a thrown value. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
