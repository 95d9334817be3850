import { holds } from "../../formats/record.ts";
import type { Versioned } from "../../formats/versioned.ts";
import { type Flagged, hasNewerFlag } from "./flags.ts";

/** The fields of `wanted` that stored data lacks, or nothing if it has them all. */
export function difference<T extends object>(stored: object, wanted: T): Partial<T> | undefined {
  const lacking = Object.entries(wanted).filter(([key, value]) => !holds(Reflect.get(stored, key), value));
  return lacking.length > 0 ? (Object.fromEntries(lacking) as Partial<T>) : undefined;
}

interface Stored extends Flagged {
  readonly _source: object;
}

/** Which documents of a collection the projection may write. */
interface Claim<D> {
  readonly flag: Versioned<object>;
  readonly isOurs: (stored: D) => boolean;
  readonly isHeld: (id: string) => boolean;
}

interface Changes<T> {
  readonly create: T[];
  readonly update: (Partial<T> & { _id: string })[];
  readonly remove: string[];
}

/** What must be written to turn a collection into the wanted one. Documents of a newer version are left untouched. */
export function changesTo<D extends Stored, T extends { readonly _id: string }>(
  collection: { entries(): Iterable<[string, D]> },
  wanted: readonly T[],
  { flag, isOurs, isHeld }: Claim<D>,
): Changes<T> {
  const unmatched = new Map(collection.entries());
  const changes: Changes<T> = { create: [], update: [], remove: [] };
  for (const source of wanted) {
    const { _id } = source;
    const stored = unmatched.get(_id);
    unmatched.delete(_id);
    if (isHeld(_id)) continue;
    const lacking = stored && difference(stored._source, source);
    if (!stored) changes.create.push(source);
    else if (lacking && !hasNewerFlag(flag, stored)) changes.update.push({ ...lacking, _id });
  }
  for (const [id, stored] of unmatched) if (isOurs(stored) && !isHeld(id)) changes.remove.push(id);
  return changes;
}
