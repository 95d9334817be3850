import type { ComponentChild, VNode } from "preact";
import { useWords } from "../../ui/words.ts";

interface Props<Profile> {
  readonly stats: readonly string[];
  readonly profiles: readonly Profile[];
  readonly cell: (profile: Profile, stat: string) => ComponentChild;
}

/** A row for each profile, and a column for each characteristic. */
export function ProfileTable<Profile extends { readonly name: string }>({
  stats,
  profiles,
  cell,
}: Props<Profile>): VNode {
  const words = useWords();
  return (
    <div class="sc-profiles" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {["name", ...stats].map((column) => (
              <th scope="col">{words.text(`sheet.column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {profiles.map((profile) => (
            <tr>
              <th scope="row">{profile.name}</th>
              {stats.map((stat) => (
                <td>{cell(profile, stat)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
