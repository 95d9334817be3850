import type { Correction } from "../../../formats/armies/correction.ts";
import type { SourceLine } from "../../../formats/armies/draft.ts";
import type { ProfileBook } from "../../../formats/armies/profile-book.ts";
import type { Troop } from "../../../rules/battle/figure.ts";
import type { Cm } from "../../../rules/geometry/point.ts";
import { type Name, type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Profile } from "../rules/profile.ts";
import type { Stats } from "./characteristics.ts";

export interface ListedFigure {
  readonly name: string;
  /** The numbers that the list itself gives. They win over a kept profile's. */
  readonly stats: Stats;
  readonly base?: Cm | undefined;
  readonly height?: Cm | undefined;
}

/** A rule, a power or a weapon, as the list describes it. */
export interface Described {
  readonly name: string;
  readonly text?: string;
  /** For something that shoots. */
  readonly missile?: { readonly range: Cm; readonly strength: number } | undefined;
}

export interface ListEntry extends Pick<Troop, "points" | "rules">, ListedFigure {
  readonly count: number;
  /** If the list does not say, Might, Will or Fate make a hero. */
  readonly hero: boolean | undefined;
  /** Weapons, gear, powers and mounts, in the list's own words. */
  readonly options: readonly string[];
  /** The ids of what it carries besides its options. */
  readonly kit?: Readonly<Record<"weapons" | "gear" | "powers", readonly string[]>>;
  /** The items among those that have become figures of their own. */
  readonly apart?: readonly string[];
  /** The list shows that it is an engine. */
  readonly hasCrew?: boolean;
  /** The kept profile that it has, if not the one of its name. */
  readonly profile?: string | undefined;
  /** What a player has chosen, in place of what the list says. */
  readonly picks?: Correction["picks"];
  readonly described?: readonly Described[] | undefined;
  readonly mount?: ListedFigure | undefined;
  readonly traits?: Partial<Pick<Profile, "shots" | "ruthless" | "weapons" | "gear" | "powers">>;
  /** What a sheet states outright. It replaces whatever is worked out from the rest. */
  readonly stated?: Partial<Pick<Troop, "kind" | "mount" | "crew">>;
  readonly art?: string | undefined;
}

export interface Warband {
  readonly name: Name;
  readonly members: readonly ListEntry[];
}

/** An army as another program wrote it down, before its names are matched to profiles. */
export interface ArmyList {
  readonly warbands: readonly Warband[];
  /** The totals that the list itself states. */
  readonly points?: number | undefined;
  readonly figures?: number | undefined;
  readonly warnings: readonly Phrase[];
}

export interface ListLine extends SourceLine {
  /** What it is, or would be if a player made it a figure. */
  readonly entry: ListEntry;
  /** The line that has this one among its options, and the option's text there. */
  readonly optionOf?: { readonly id: string; readonly text: string };
  /** Says how it was read, and holds until a player decides otherwise. */
  readonly note?: Phrase | undefined;
}

/** A list as a reader found it, line by line. */
export interface ReadList extends Omit<ArmyList, "warbands"> {
  readonly title?: string | undefined;
  readonly lines: readonly ListLine[];
  /** The count that the list states for each squad, by its key. */
  readonly figuresBySquad?: ReadonlyMap<string, number>;
}

/** The lines of a file that has entries and no text of its own. A squad's key is its index. */
export function linesOf(groups: readonly (readonly ListEntry[])[], leftOut: readonly string[]): ListLine[] {
  const textOf = ({ count, name, options, mount }: ListEntry): string =>
    [`${count} × ${name}`, ...options, mount?.name].filter(Boolean).join(", ");
  const figures = groups.flatMap((entries, index) =>
    entries.map((entry) => ({ text: textOf(entry), role: "figure" as const, squad: String(index), entry })),
  );
  const others = leftOut.map((text) => ({
    text,
    role: "prose" as const,
    squad: figures.at(-1)?.squad ?? "",
    entry: { name: text || "?", count: 1, hero: undefined, stats: {}, options: [] },
    note: phrase("import.warning.leftOut", { text }),
  }));
  return [...figures, ...others].map((line, index) => ({ ...line, id: String(index + 1) }));
}

/** A new name brings the kept profile of that name, if there is one, and otherwise keeps the numbers that it had. */
export function correctedEntry(
  entry: ListEntry,
  correction: Correction | undefined,
  book: ProfileBook,
): ListEntry {
  if (!correction) return entry;
  const { picks = {}, count = entry.count } = correction;
  const [[profile], [role]] = [picks.profile ?? [], picks.role ?? []];
  // The words of a line that was not read as a figure are seldom a name.
  const name = correction.name ?? (correction.isFigure ? profile : undefined) ?? entry.name;
  const isRenamed = !book.find(name) && book.find(entry.name) !== undefined;
  return {
    ...entry,
    ...(profile !== undefined && { stats: {}, described: undefined, hero: entry.stated?.kind && entry.hero }),
    ...(role !== undefined && { hero: role === "leader" }),
    name,
    count,
    picks,
    ...(entry.stated && picks.mount && { stated: { ...entry.stated, mount: undefined } }),
    profile: profile ?? (isRenamed ? entry.name : undefined),
  };
}

/** Lists price a whole entry, and a profile has the price of one. */
export function pointsEach(total: number, count: number): number {
  return Math.round((total / Math.max(1, count)) * 100) / 100;
}
