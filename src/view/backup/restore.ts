/** Restoring only adds. Where a thing differs from the one that is here, both are kept, so it is safe to run twice. */
import { deepEqual } from "fast-equals";
import type { KeptArmy, OwnProfile } from "../../formats/armies/library.ts";
import type { Backup } from "../../formats/backup.ts";
import { type History, withPictures } from "../../formats/battles/pictures.ts";
import type { RuleSet } from "../../formats/house-rules/sets.ts";
import type { OwnScenario } from "../../formats/own-scenarios.ts";
import { applicablePhrases, type Name, type Phrase, phrase } from "../../rules/phrase.ts";
import { keepPictures } from "../files/battle-files.ts";
import { Refused } from "../form/field.ts";
import type { Host } from "../host.ts";
import { randomId } from "../ids.ts";
import { errorPhrase } from "../language/errors.ts";
import { freeName } from "../names.ts";
import { libraryField, profilesOfHost } from "../stores/armies.ts";
import { keptRules, ruleSetsField } from "../stores/house-rules.ts";
import { keepProfiles, profileBook } from "../stores/imported-profiles.ts";
import { ownScenariosField } from "../stores/own-scenarios.ts";
import type { Outcome } from "../ui/attempt.ts";
import { type Kind, missingBattles, missingItems } from "./compare.ts";

/** What restoring one kind of thing will do. */
export interface Restoration {
  /** It is labelled `backup.kind.<kind>`. */
  readonly kind: string;
  readonly inBackup: number;
  /** The names of those that will be added. */
  readonly added: readonly Name[];
  readonly notes: readonly Phrase[];
  /** Why none of them can be restored here, if that is so. */
  readonly fault?: Phrase;
  run(): Outcome;
}

type Plan = (
  host: Host,
  backup: Backup,
  pictures: Map<string, string>,
) => Omit<Restoration, "kind" | "inBackup">;

interface NamedKind<Item> extends Kind<Item> {
  renamed(item: Item, name: Name): Item;
}

const ARMIES: NamedKind<KeptArmy> = {
  nameOf: ({ name }) => name,
  contentOf: (army) => ({ ...army, id: "", name: "" }),
  renamed: (army, name) => ({ ...army, name }),
};

/** A figure's name is part of its profile, and several may share one. */
const PROFILES: Kind<OwnProfile> = {
  nameOf: ({ troop }) => troop.name,
  contentOf: ({ ruleset, troop }) => ({ ruleset, troop }),
};

const SCENARIOS: NamedKind<OwnScenario> = {
  nameOf: ({ battle }) => battle.name,
  contentOf: ({ battle }) => ({
    ...battle,
    name: "",
    picture: battle.picture && { ...battle.picture, source: "" },
  }),
  renamed: ({ id, battle }, name) => ({ id, battle: { ...battle, name } }),
};

const RULE_SETS: NamedKind<RuleSet> = {
  nameOf: ({ name }) => name,
  contentOf: ({ rules }) => rules,
  renamed: (set, name) => ({ ...set, name }),
};

const armies: Plan = (host, backup) => {
  const field = libraryField(host).at("armies");
  const added = missingItems(ARMIES, field.value, backup.armies);
  return {
    ...summary(host, ARMIES, field.value, added),
    run: () => field.update(adding(host, ARMIES, added)),
  };
};

const profiles: Plan = (host, backup) => {
  const field = libraryField(host).at("profiles");
  const added = missingItems(PROFILES, [...field.value, ...profilesOfHost(host)], backup.profiles);
  return {
    added: added.map((profile) => PROFILES.nameOf(profile)),
    notes: [],
    run: () =>
      field.update((kept) => [...kept, ...added.map((each) => ({ ...each, id: randomId("profile") }))]),
  };
};

const houseRules: Plan = (host, { houseRules: { sets, chosen } }) => {
  const { fault } = keptRules(host);
  if (fault) throw new Refused(fault);
  const field = ruleSetsField(host);
  const added = missingItems(RULE_SETS, field.value.sets, sets);
  return {
    ...summary(host, RULE_SETS, field.value.sets, added),
    run: () =>
      field.update((kept) => ({
        sets: adding(host, RULE_SETS, added)(kept.sets),
        chosen: kept.sets.length === 0 ? chosen : kept.chosen,
      })),
  };
};

/** Lists find a profile by its name, so there cannot be two. */
const importedProfiles: Plan = (host, backup) => {
  const book = profileBook(host);
  const added = backup.importedProfiles.filter(({ name }) => !book.find(name));
  const names = backup.importedProfiles.flatMap((each) =>
    deepEqual(book.find(each.name) ?? each, each) ? [] : each.name,
  );
  return {
    added: added.map(({ name }) => name),
    notes: applicablePhrases(names.length > 0 && phrase("backup.profilesDiffer", { names })),
    run: () => keepProfiles(host, added).then(() => undefined),
  };
};

const scenarios: Plan = (host, backup, pictures) => {
  const field = ownScenariosField(host);
  const added = missingItems(SCENARIOS, field.value, backup.scenarios);
  const run = async (): Outcome => {
    const moved: OwnScenario[] = [];
    for (const { id, battle } of added) {
      const { start } = await onHost(host, backup, pictures, { start: battle, entries: [] });
      moved.push({ id, battle: start });
    }
    return field.update(adding(host, SCENARIOS, moved));
  };
  return { ...summary(host, SCENARIOS, field.value, added), run };
};

const battles: Plan = (host, backup, pictures) => {
  const kept = host.seats.map(({ journal }) => journal);
  const added = missingBattles(kept, backup.battles);
  const names = added.map(({ journal }) => journal.battle.name);
  const run = async (): Outcome => {
    for (const { journal, created } of added) {
      const { start, entries } = await onHost(host, backup, pictures, journal);
      await host.keep(start, entries, created);
    }
    return undefined;
  };
  const taken = kept.map(({ battle }) => battle.name);
  return { added: names, notes: besideNotes(host, taken, names), run };
};

/** For each kind of which the backup has any. A kind that cannot be restored here adds nothing, and says why. */
export function planRestoring(host: Host, backup: Backup): Restoration[] {
  const pictures = new Map<string, string>();
  // The largest come last, so that the rest is restored even if the storage runs out.
  const kinds: [kind: string, Plan, inBackup: readonly unknown[], isForGm: boolean][] = [
    ["houseRules", houseRules, backup.houseRules.sets, true],
    ["armies", armies, backup.armies, false],
    ["profiles", profiles, backup.profiles, false],
    ["importedProfiles", importedProfiles, backup.importedProfiles, true],
    ["scenarios", scenarios, backup.scenarios, true],
    ["battles", battles, backup.battles, true],
  ];
  return kinds.flatMap(([kind, plan, { length: inBackup }, isForGm]) => {
    if (inBackup === 0) return [];
    try {
      if (isForGm && !host.isGm) throw new Refused(phrase("refusal.gmOnly"));
      return { kind, inBackup, ...plan(host, backup, pictures) };
    } catch (error) {
      const fault = error instanceof Refused ? error.phrase : errorPhrase(error);
      return { kind, inBackup, added: [], notes: [], fault, run: () => Promise.resolve(undefined) };
    }
  });
}

/** Goes on to the next kind if one fails, and returns the first fault. */
export async function restore(host: Host, backup: Backup): Outcome {
  const faults: Phrase[] = [];
  for (const part of planRestoring(host, backup)) {
    const note = part.added.length > 0 ? await part.run().catch(errorPhrase) : undefined;
    if (note) faults.push(phrase("backup.notRestored", { kind: phrase(`backup.kind.${part.kind}`), note }));
  }
  return faults[0];
}

function summary<Item>(
  host: Host,
  kind: Kind<Item>,
  kept: readonly Item[],
  added: readonly Item[],
): Pick<Restoration, "added" | "notes"> {
  const namesOf = (items: readonly Item[]): Name[] => items.map((item) => kind.nameOf(item));
  return { added: namesOf(added), notes: besideNotes(host, namesOf(kept), namesOf(added)) };
}

function besideNotes({ words }: Host, taken: readonly Name[], added: readonly Name[]): Phrase[] {
  const shown = new Set(taken.map((name) => words.name(name)));
  return added.filter((name) => shown.has(words.name(name))).map((name) => phrase("backup.beside", { name }));
}

/** Each added item gets a new id and a new name only if its own are taken. */
function adding<Item extends { readonly id: string }>(
  { words }: Host,
  kind: NamedKind<Item>,
  added: readonly Item[],
) {
  return (kept: readonly Item[]): readonly Item[] =>
    added.reduce((all, item) => {
      const taken = all.map((each) => kind.nameOf(each));
      const id = all.some((each) => each.id === item.id) ? randomId("restored") : item.id;
      return [...all, kind.renamed({ ...item, id }, freeName(words, kind.nameOf(item), taken))];
    }, kept);
}

/** Stores a history's pictures, each once however many battles have it, and returns it with their new sources. */
async function onHost(
  host: Host,
  backup: Backup,
  kept: Map<string, string>,
  history: History,
): Promise<History> {
  await keepPictures(host, [history], backup.pictures, kept);
  return withPictures(history, (source) => kept.get(source));
}
