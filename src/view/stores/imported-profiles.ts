/** The profiles that came from catalogues and lists, which the whole group shares. */
import { z } from "zod";
import {
  keyOf,
  type ListedProfile,
  listedProfileSchema,
  ProfileBook,
} from "../../formats/armies/profile-book.ts";
import type { Field } from "../form/field.ts";
import type { Host } from "../host.ts";
import { type StoredFormat, storedField } from "./stored.ts";

/** The id is not stored: it is made from the name, which cannot be edited. */
export type ImportedProfile = ListedProfile & { readonly id: string };

const FORMAT: StoredFormat<readonly ImportedProfile[]> = {
  name: "profiles",
  schema: z.array(listedProfileSchema.extend({ id: z.string() })),
  read: (stored) => ProfileBook.read(stored).all.map((profile) => ({ ...profile, id: keyOf(profile.name) })),
  write: (profiles) => new ProfileBook(profiles.map(({ id: _, ...profile }) => profile)).stored(),
};

export function importedProfilesField({ worldStore }: Host): Field<readonly ImportedProfile[]> {
  return storedField(worldStore, FORMAT);
}

export function profileBook({ worldStore }: Host): ProfileBook {
  return ProfileBook.read(worldStore.get(FORMAT.name));
}

/** Adds profiles, in place of any with the same names. */
export async function keepProfiles({ worldStore }: Host, profiles: readonly ListedProfile[]): Promise<void> {
  if (profiles.length > 0)
    await worldStore.update(FORMAT.name, (stored) => ProfileBook.read(stored).with(profiles).stored());
}
