/** A journal holds each photo once: in its start, or in the first entry that uses it. */
import type { Entry } from "../../rules/journal/journal.ts";
import { type FindPhoto, packPhotos, photosIn } from "../photos.ts";
import type { Plain } from "../rewrite.ts";
import type { History } from "./pictures.ts";

interface PhotoIndex {
  /** How many entries have been searched. */
  searched: number;
  /** By id, with the place of the first entry that has it. The start's place is -1. */
  readonly photos: Map<string, { readonly photo: string; readonly place: number }>;
}

const indexes = new WeakMap<History["entries"], PhotoIndex>();

/** An entry as it is stored at this place of a history, which must hold all the entries before it. */
export function packEntry(history: History, place: number, entry: Entry): Plain {
  return packPhotos(entry, photosBefore(history, place));
}

export function packEntries(history: History): Plain[] {
  return history.entries.map((entry, place) => packEntry(history, place, entry));
}

/** The history is searched only when a photo is asked for, so a battle without any costs nothing. */
export function photosBefore(history: History, place: number): FindPhoto {
  return (id) => {
    const found = indexOf(history).photos.get(id);
    return found && found.place < place ? found.photo : undefined;
  };
}

function indexOf({ start, entries }: History): PhotoIndex {
  const index: PhotoIndex = indexes.get(entries) ?? { searched: -1, photos: new Map() };
  indexes.set(entries, index);
  for (; index.searched < entries.length; index.searched++) {
    for (const [id, photo] of photosIn(entries[index.searched] ?? start))
      if (!index.photos.has(id)) index.photos.set(id, { photo, place: index.searched });
  }
  return index;
}
