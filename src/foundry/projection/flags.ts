/** Our flags on tokens, walls, regions and actors. An older flag is migrated each time it is read. */
import type { Stamped, Versioned } from "../../formats/versioned.ts";

export interface Flagged {
  readonly flags: object;
}

export interface Flags<T> {
  readonly scaramuccia: Stamped<T>;
}

export function flagsOf<T extends object>(format: Versioned<T>, data: T): Flags<T> {
  return { scaramuccia: format.stamp(data) };
}

/** Our flag on a document, unless it is missing, damaged or from a newer version. */
export function readFlag<T extends object>(format: Versioned<T>, document: Flagged): T | undefined {
  return format.readIfValid(oursOn(document));
}

export function hasNewerFlag(format: Versioned<object>, document: Flagged): boolean {
  return format.isNewer(oursOn(document));
}

function oursOn({ flags }: Flagged): unknown {
  return "scaramuccia" in flags ? flags.scaramuccia : undefined;
}
