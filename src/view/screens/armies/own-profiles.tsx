import type { VNode } from "preact";
import type { OwnProfile } from "../../../formats/armies/library.ts";
import type { Field } from "../../form/field.ts";
import { useSession } from "../../session/context.tsx";
import { Fold } from "../../ui/layout.tsx";
import { bookFor } from "./book.ts";
import { useRemoval } from "./removal.tsx";
import { TroopRow } from "./troop-row.tsx";

export function OwnProfiles({ profiles }: { profiles: Field<readonly OwnProfile[]> }): VNode | null {
  const { host } = useSession();
  const [removable, putBack] = useRemoval(profiles);
  if (profiles.value.length === 0 && !putBack) return null;
  return (
    <Fold title={host.words.text("armies.ownProfiles")}>
      {profiles.items().map((profile) => (
        <TroopRow
          key={profile.key}
          row={removable(profile)}
          troop={profile.at("troop")}
          book={bookFor(host, profile.value)}
        />
      ))}
      {putBack}
    </Fold>
  );
}
