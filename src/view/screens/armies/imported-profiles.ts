/** The profiles that came from catalogues and lists, to look through and to correct. */
import { refreshLive } from "../../html/live.ts";
import { type ListedProfile, ProfileBook } from "../../../formats/armies/profile-book.ts";
import type { Session } from "../../session/session.ts";
import type { Host } from "../../host.ts";
import { boxed, entered, Fields, foldedBox, inLine, labelled, type Part } from "../../html/fields.ts";
import type { Reaction } from "../../html/live.ts";
import { errorPhrase } from "../../language/errors.ts";
import { answers } from "../../reference/search.ts";
import { keepBook, keptProfiles } from "../import/catalogue.ts";

const SHOWN = 12;

let query = "";

export function importedProfileFields(host: Host): Part {
  const { words } = host;
  let profiles: readonly ListedProfile[];
  try {
    profiles = keptProfiles(host).all;
  } catch (error) {
    return { trouble: words.say(errorPhrase(error)) };
  }
  const fields = new Fields(words, "setImported", { profiles });
  const rows = profiles
    .map((profile, place) => ({ ...profile, own: fields.of("profiles", place) }))
    .filter(({ name }) => answers(name, query))
    .slice(0, SHOWN)
    .map(({ name, stats, wargear, own }) =>
      boxed(
        "",
        inLine([name, ...wargear].join(" · "), own.remover(name)),
        labelled(
          Object.keys(stats).map((stat) =>
            own.number(`stats.${stat}`, words.text(`sheet.column.${stat}`), {
              least: 0,
              most: 200,
              isLength: stat === "move",
            }),
          ),
        ),
      ),
    );
  const search = new Fields(words, "findImported", { query }).text("query", words.text("armies.find"));
  return (
    profiles.length > 0 &&
    foldedBox(
      "imported-profiles",
      words.text("armies.imported", { count: profiles.length }),
      false,
      inLine(search),
      rows,
    )
  );
}

export function importedProfileReactions(session: Session): Record<string, Reaction> {
  return {
    findImported(_, field) {
      query = (field as HTMLInputElement).value;
      refreshLive();
    },
    async setImported(_, control) {
      const changed = entered(session, control)?.({ profiles: keptProfiles(session.host).all });
      if (changed) await keepBook(session.host, new ProfileBook(changed.profiles));
    },
  };
}
