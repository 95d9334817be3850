import { holds } from "../../formats/record.ts";
import type { Versioned } from "../../formats/versioned.ts";
import { type Flagged, hasNewerFlag } from "./flags.ts";

/** Returns the fields of `wanted` that differ from the stored data, or undefined if none does. */
export function difference<T extends object>(stored: object, wanted: T): Partial<T> | undefined {
  const differing = Object.entries(wanted).filter(([key, value]) => !holds(Reflect.get(stored, key), value));
  return differing.length > 0 ? (Object.fromEntries(differing) as Partial<T>) : undefined;
}

interface Stored extends Flagged {
  readonly _source: object;
}

/** Which documents of a collection the projection may write. */
interface WriteScope<D> {
  readonly flag: Versioned<object>;
  readonly isOurs: (stored: D) => boolean;
  readonly hasPendingEdit: (id: string) => boolean;
}

interface Changes<T> {
  readonly create: T[];
  readonly update: (Partial<T> & { _id: string })[];
  readonly remove: string[];
}

/** Returns the writes that make a collection match `wanted`. Documents from a newer version are left untouched. */
export function changesTo<D extends Stored, T extends { readonly _id: string }>(
  collection: { entries(): Iterable<[string, D]> },
  wanted: readonly T[],
  { flag, isOurs, hasPendingEdit }: WriteScope<D>,
): Changes<T> {
  const unmatched = new Map(collection.entries());
  const changes: Changes<T> = { create: [], update: [], remove: [] };
  for (const source of wanted) {
    const { _id } = source;
    const stored = unmatched.get(_id);
    unmatched.delete(_id);
    if (hasPendingEdit(_id)) continue;
    const differing = stored && difference(stored._source, source);
    if (!stored) changes.create.push(source);
    else if (differing && !hasNewerFlag(flag, stored)) changes.update.push({ ...differing, _id });
  }
  for (const [id, stored] of unmatched) if (isOurs(stored) && !hasPendingEdit(id)) changes.remove.push(id);
  return changes;
}
