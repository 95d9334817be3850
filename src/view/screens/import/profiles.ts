import type { Catalogue } from "../../../formats/armies/heroic/catalogue.ts";
import { type ListedProfile, ProfileBook, STATS } from "../../../formats/armies/heroic/profile-book.ts";
import type { Host } from "../../host.ts";
import type { Preview } from "./preview.ts";

const ON_THE_SHELF = "profiles";

export function keptProfiles({ shelf }: Host): ProfileBook {
  return ProfileBook.read(shelf.get(ON_THE_SHELF));
}

export async function keepProfiles(host: Host, profiles: readonly ListedProfile[]): Promise<void> {
  if (profiles.length > 0) await host.shelf.set(ON_THE_SHELF, keptProfiles(host).with(profiles).stored());
}

export function cataloguePreview(host: Host, { name, profiles, warnings }: Catalogue): Preview {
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
      stats: STATS.map((stat) => words.text(`sheet.column.${stat}`)),
      profiles: profiles.map((profile) => ({
        name: profile.name,
        cells: STATS.map((stat) => ({ value: profile.stats[stat] })),
      })),
    }),
    async accept() {
      await keepProfiles(host, profiles);
      return undefined;
    },
  };
}
