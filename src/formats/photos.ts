/**
 * Many figures can share one photo. In stored data it is written once, in a record named `photos`, and each figure
 * has `"art": { "photo": ID }`.
 */
import { hashOf } from "../rules/dice/hash.ts";
import { isRecord } from "./record.ts";
import type { Plain } from "./rewrite.ts";
import { Unreadable } from "./unreadable.ts";

/** Finds a photo that earlier data holds, such as an earlier entry of the same journal. */
export type FindPhoto = (id: string) => string | undefined;

const NO_EARLIER: FindPhoto = () => undefined;
const ID_LENGTH = 20;

/** Returns the data with each photo replaced by its id. `photos` is added only if there is one to hold. */
export function packPhotos(data: object, earlier = NO_EARLIER): Plain {
  const ids = new Map<string, string>();
  const packed = withArts({ ...data }, (art) => {
    if (!isDataAddress(art)) return art;
    const photo = ids.get(art) ?? idOf(art);
    ids.set(art, photo);
    return { photo };
  });
  const own = [...ids].filter(([art, id]) => earlier(id) !== art).map(([art, id]) => [id, art] as const);
  return own.length > 0 ? { photos: Object.fromEntries(own), ...packed } : packed;
}

/** The reverse of `packPhotos`. Throws `Unreadable` if a photo is missing. */
export function unpackPhotos(data: unknown, earlier = NO_EARLIER): unknown {
  if (!isRecord(data)) return data;
  const { photos, ...packed } = data;
  return withArts(packed, (art) => {
    if (!isRecord(art) || typeof art.photo !== "string") return art;
    const id = art.photo;
    const photo = isRecord(photos) && Object.hasOwn(photos, id) ? photos[id] : earlier(id);
    if (typeof photo !== "string") throw new Unreadable("missingPhoto", { id: id.slice(0, 64) });
    return photo;
  });
}

/** The photos in data that is not packed, by id. */
export function photosIn(data: object): Map<string, string> {
  const found = new Set<string>();
  withArts({ ...data }, (art) => {
    if (isDataAddress(art)) found.add(art);
    return art;
  });
  return new Map(Array.from(found, (photo) => [idOf(photo), photo]));
}

function isDataAddress(art: unknown): art is string {
  return typeof art === "string" && art.startsWith("data:");
}

function idOf(photo: string): string {
  return hashOf(photo).slice(0, ID_LENGTH);
}

/** Maps every field named `art`, at any depth. Parts that have none are not copied. */
function withArts(record: Plain, change: (art: unknown) => unknown): Plain {
  const inner = (value: unknown): unknown => {
    if (!Array.isArray(value)) return isRecord(value) ? withArts(value, change) : value;
    const items = value.map(inner);
    return items.every((item, index) => item === value[index]) ? value : items;
  };
  let changed = record;
  for (const [key, value] of Object.entries(record)) {
    const now = key === "art" ? change(value) : inner(value);
    if (now !== value) changed = { ...changed, [key]: now };
  }
  return changed;
}
