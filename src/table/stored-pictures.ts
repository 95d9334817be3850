/** Finds the stored pictures that nothing uses. Text is searched, since a damaged or newer record may name one too. */
import { NotStored } from "../view/language/errors.ts";
import type { BrowserStore } from "./browser-store.ts";

export const pictureKey = (source: string): string => `picture/${source}`;

/** The source of each. */
export function storedPictures(store: BrowserStore): string[] {
  return store.keysUnder(pictureKey("")).map((key) => key.slice(pictureKey("").length));
}

export function picturesNamedIn(store: BrowserStore, data: unknown): string[] {
  return namedIn(data, storedPictures(store));
}

/** Of these pictures, those that no record names. Records that are `leaving` do not count. */
export function unusedPictureKeys(
  store: BrowserStore,
  sources: readonly string[],
  leaving: ReadonlySet<string> = new Set(),
): string[] {
  const unused = new Set(sources);
  for (const key of sources.length > 0 ? store.keysUnder("") : []) {
    if (!leaving.has(key)) for (const source of namedIn(store.get(key), [...unused])) unused.delete(source);
  }
  return Array.from(unused, pictureKey);
}

/** Deletes those of these pictures that nothing names. If that fails, the next visit tries again. */
export async function freePictures(store: BrowserStore, sources: readonly string[]): Promise<void> {
  const remove = unusedPictureKeys(store, sources);
  try {
    if (remove.length > 0) await store.write({ remove });
  } catch (error) {
    if (!(error instanceof NotStored)) throw error;
  }
}

function namedIn(data: unknown, sources: readonly string[]): string[] {
  if (sources.length === 0) return [];
  const text = JSON.stringify(data ?? null);
  return sources.filter((source) => text.includes(JSON.stringify(source)));
}
