/** The profiles that came from catalogues and lists, to look through and to correct. */
import type { VNode } from "preact";
import { RemoveButton } from "../../form/actions.tsx";
import type { ItemField } from "../../form/field.ts";
import { NumberInput } from "../../form/inputs.tsx";
import { schemaAt } from "../../form/schema.ts";
import { useSession } from "../../session/context.tsx";
import { type ImportedProfile, importedProfilesField } from "../../stores/imported-profiles.ts";
import { Aside, Columns, Fold, Line } from "../../ui/layout.tsx";
import { useSearch } from "../../ui/search.tsx";

const MAX_SHOWN = 12;

export function ImportedProfiles(): VNode | null {
  const { host } = useSession();
  const count = importedProfilesField(host).value.length;
  if (count === 0) return null;
  return (
    <Fold title={host.words.text("armies.imported", { count })}>
      <FoundProfiles />
    </Fold>
  );
}

function FoundProfiles(): VNode {
  const { host } = useSession();
  const { words } = host;
  const profiles = importedProfilesField(host).items();
  const search = useSearch(profiles.length);
  const found = profiles.filter(({ value }) => search.matches(value.name));
  return (
    <>
      {search.box}
      {found.slice(0, MAX_SHOWN).map((profile) => (
        <Profile key={profile.key} profile={profile} />
      ))}
      {found.length === 0 && <Aside>{words.text("common.nothingFound")}</Aside>}
      {found.length > MAX_SHOWN && (
        <Aside>{words.text("armies.moreFound", { count: found.length - MAX_SHOWN })}</Aside>
      )}
    </>
  );
}

function Profile({ profile }: { profile: ItemField<ImportedProfile> }): VNode {
  const { words, games } = useSession().host;
  const { name, stats, wargear } = profile.value;
  return (
    <section class="sc-box" aria-label={name}>
      <Line>
        <span>{[name, ...wargear].join(" · ")}</span>
        <RemoveButton item={profile} of={name} />
      </Line>
      <Columns>
        {Object.keys(stats).map((stat) => {
          const field = profile.at("stats").at(stat);
          // A stored profile may have any number, but a typed one must suit the game that has this characteristic.
          const [schema = field.schema] = games.tableRulesets.flatMap(
            ({ schemas }) => schemaAt(schemas.profile, undefined, stat) ?? [],
          );
          return (
            <NumberInput key={stat} field={field.under(schema)} label={words.text(`sheet.column.${stat}`)} />
          );
        })}
      </Columns>
    </section>
  );
}
