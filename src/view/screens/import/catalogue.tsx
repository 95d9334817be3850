import type { VNode } from "preact";
import type { Catalogue } from "../../../formats/armies/profile-book.ts";
import { useSession } from "../../session/context.tsx";
import { keepProfiles, profileBook } from "../../stores/imported-profiles.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside } from "../../ui/layout.tsx";
import { Preview, type Source } from "./preview.tsx";
import { ProfileTable } from "./profile-table.tsx";

export function CataloguePreview({ source, catalogue }: { source: Source; catalogue: Catalogue }): VNode {
  const { host } = useSession();
  const { words } = host;
  const { name, characteristics, profiles, warnings } = catalogue;
  const book = profileBook(host);
  const replaced = profiles.filter((profile) => book.find(profile.name)).length;
  // The window stays open, since profiles show nowhere on the table and a list usually follows them.
  const keep = async (): Outcome => {
    await keepProfiles(host, profiles);
    source.leave(words.text("import.profilesKept"));
    return undefined;
  };
  return (
    <Preview
      source={source}
      warnings={warnings}
      accept={words.text("import.accept.catalogue")}
      onAccept={keep}
    >
      <Aside>{words.text("import.catalogueFacts", { name, count: profiles.length, replaced })}</Aside>
      <ProfileTable stats={characteristics.ids} profiles={profiles} cell={({ stats }, stat) => stats[stat]} />
    </Preview>
  );
}
