/** The profiles that a list names but does not give, which the GM fills in. */
import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Army } from "../../../formats/armies/army.ts";
import type { ListedProfile, StatValues, WantedProfile } from "../../../formats/armies/profile-book.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { useSession } from "../../session/context.tsx";
import { houseTables } from "../../stores/house-rules.ts";
import { profileBook } from "../../stores/imported-profiles.ts";
import { Aside } from "../../ui/layout.tsx";
import { ProfileTable } from "./profile-table.tsx";

type Answers = { readonly profiles: readonly ListedProfile[] } | { readonly fault: Phrase };

/** What has been typed, by stat and profile. It outlasts the window, since a long list takes minutes to fill in. */
const typed = signal<Readonly<Record<string, string>>>({});

/** Returns the table to fill in, and a function that reads it. Cells are marked as wrong only after that is called. */
export function useWantedProfiles(army: Army): [table: VNode | null, answers: () => Answers] {
  const { host } = useSession();
  const { words } = host;
  const { wanted, characteristics } = army;
  const isChecked = useSignal(false);
  const textAt = (name: string, stat: string): string => typed.value[`${stat} ${name}`] ?? "";
  // The game reads each cell, since it takes the notations of its own lists, and one cell may give two numbers.
  const read = (name: string, stat: string): StatValues | undefined =>
    characteristics?.read(stat, textAt(name, stat).trim(), houseTables(host, army.ruleset));

  const answers = (): Answers => {
    isChecked.value = true;
    const faulty = wanted.find(({ name, missing }) => missing.some((stat) => !read(name, stat)));
    if (faulty) return { fault: phrase("import.incomplete", { name: faulty.name }) };
    const book = profileBook(host);
    const profiles = wanted.map(({ name, missing }) => {
      const kept = book.find(name) ?? army.profiles.find((each) => each.name === name);
      const stats = missing.reduce<StatValues>(
        (all, stat) => ({ ...all, ...read(name, stat) }),
        kept?.stats ?? {},
      );
      return { name, wargear: [], effects: [], ...kept, stats };
    });
    return { profiles };
  };

  const cell = ({ name, stats, missing }: WantedProfile, stat: string): VNode | number | undefined =>
    missing.includes(stat) ? (
      <input
        type="text"
        name={stat}
        autocomplete="off"
        value={textAt(name, stat)}
        aria-label={`${name}: ${words.text(`sheet.column.${stat}`)}`}
        aria-invalid={isChecked.value && !read(name, stat)}
        onInput={({ currentTarget }) =>
          (typed.value = { ...typed.value, [`${stat} ${name}`]: currentTarget.value })
        }
      />
    ) : (
      stats[stat]
    );

  const table =
    wanted.length === 0 ? null : (
      <section>
        <h4>{words.text("import.wanted")}</h4>
        <Aside>{words.text("import.wantedHint")}</Aside>
        <ProfileTable stats={characteristics?.ids ?? []} profiles={wanted} cell={cell} />
      </section>
    );
  return [table, answers];
}
