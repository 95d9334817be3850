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
  readonly described?: readonly Described[];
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

/** Names each warband after its first figure, and drops empty ones. */
export function warbandsOf(groups: readonly (readonly ListEntry[])[]): Warband[] {
  return groups.flatMap((members) => (members[0] ? [{ name: members[0].name, members }] : []));
}

export function leftOut(text: string): Phrase {
  return phrase("import.warning.leftOut", { text });
}

/** Lists price a whole entry, and a profile has the price of one. */
export function pointsEach(total: number, count: number): number {
  return Math.round((total / Math.max(1, count)) * 100) / 100;
}
