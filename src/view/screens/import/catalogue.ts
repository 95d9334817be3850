import { type Catalogue, type ListedProfile, ProfileBook } from "../../../formats/armies/profile-book.ts";
import type { Host } from "../../host.ts";
import type { Preview } from "./preview.ts";

const STORE_KEY = "profiles";

export function keptProfiles({ worldStore }: Host): ProfileBook {
  return ProfileBook.read(worldStore.get(STORE_KEY));
}

export async function keepProfiles(host: Host, profiles: readonly ListedProfile[]): Promise<void> {
  if (profiles.length > 0) await keepBook(host, keptProfiles(host).with(profiles));
}

export function keepBook({ worldStore }: Host, book: ProfileBook): Promise<void> {
  return worldStore.set(STORE_KEY, book.stored());
}

export function cataloguePreview(
  host: Host,
  { name, characteristics, profiles, warnings }: Catalogue,
): Preview {
  const { words } = host;
  const book = keptProfiles(host);
  return {
    template: "catalogue",
    warnings,
    present: () => ({
      facts: words.text("import.catalogueFacts", {
        name,
        count: profiles.length,
        replaced: profiles.filter((profile) => book.find(profile.name)).length,
      }),
      stats: characteristics.ids.map((stat) => words.text(`sheet.column.${stat}`)),
      profiles: profiles.map((profile) => ({
        name: profile.name,
        cells: characteristics.ids.map((stat) => ({ value: profile.stats[stat] })),
      })),
    }),
    async accept() {
      await keepProfiles(host, profiles);
      return undefined;
    },
  };
}
