import type { z } from "zod";
import { isRecord } from "../../formats/record.ts";
import { Field } from "../form/field.ts";
import type { Store } from "../host.ts";

/** How one value lies in a store. */
export interface StoredFormat<T> {
  /** Its name in the store. */
  readonly name: string;
  readonly schema: z.ZodType;
  /** Is given `undefined` if nothing has been stored. Throws `Unreadable`, so damaged or newer data is never written over. */
  read(stored: unknown): T;
  write(value: T): unknown;
}

/** Checking a value is not free, and every open window reads it at each change of the host. */
const alreadyRead = new WeakMap<object, unknown>();

/**
 * A stored value as a field. A change is applied to what the store holds at that moment, and never to a window's
 * copy, so `field.at("armies").item(id)` changes that one item and leaves all others as they are.
 */
export function storedField<T>(store: Store, format: StoredFormat<T>): Field<T> {
  const read = (stored: unknown): T => {
    if (!isRecord(stored)) return format.read(stored);
    if (!alreadyRead.has(stored)) alreadyRead.set(stored, format.read(stored));
    return alreadyRead.get(stored) as T;
  };
  return new Field(format.schema, read(store.get(format.name)), async (change) => {
    await store.update(format.name, (stored) => format.write(change(read(stored))));
    return undefined;
  });
}
