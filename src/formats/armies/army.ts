import { deepEqual } from "fast-equals";
import type { Troop } from "../../rules/battle/figure.ts";
import type { Name, Phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Characteristics, ListedProfile, WantedProfile } from "./profile-book.ts";

export interface Members {
  readonly name: Name;
  readonly count: number;
  /** Its weapons and gear, which distinguish it from other figures of the same name. */
  readonly carries?: readonly Name[];
  /** Missing until its profile is known. */
  readonly troop: Troop | undefined;
}

export interface ListedSquad {
  readonly name: Name;
  /** A label for its faction. Squads of one list with different labels are probably enemies. */
  readonly camp?: string;
  readonly members: readonly Members[];
}

/** Squads that belong to no battle yet. */
export interface Army {
  /** Its name and its limit in points, if its sheet states them. */
  readonly name?: Name;
  readonly limit?: number | null;
  readonly ruleset: Ruleset;
  /** For a game whose lists name profiles. */
  readonly characteristics?: Characteristics;
  readonly squads: readonly ListedSquad[];
  /** The total that its list states, if it does. */
  readonly points?: number | undefined;
  /** The profiles that its list carried, to be kept for lists that carry none. */
  readonly profiles: readonly ListedProfile[];
  /** The profiles that a player must fill in before it can take the field. */
  readonly wanted: readonly WantedProfile[];
  /** Whatever was not understood, or had to be assumed. */
  readonly warnings: readonly Phrase[];
}

/** As players count them: a rider and its mount are one. */
export function figuresIn(squads: readonly { readonly members: readonly { count: number }[] }[]): number {
  return squads.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0);
}

/** What its list says that it costs, or else the sum of its figures' own costs, if all have one. */
export function pointsOf({ points, squads }: Army): number | null {
  const total = squads
    .flatMap(({ members }) => members)
    .reduce((sum, { count, troop }) => sum + count * (troop?.points ?? NaN), 0);
  return points ?? (Number.isNaN(total) ? null : Math.round(total * 100) / 100);
}

/** A troop may leave out its rules and points, or state that it has none. */
export function isSameTroop(a: Troop | undefined, b: Troop): boolean {
  const whole = (troop: Troop): Troop => ({
    ...troop,
    rules: troop.rules ?? [],
    points: troop.points ?? null,
  });
  return a !== undefined && deepEqual(whole(a), whole(b));
}

/** Removes duplicate warnings, keeping their order. */
export function distinct(warnings: readonly Phrase[]): Phrase[] {
  return [...new Map(warnings.map((warning) => [JSON.stringify(warning), warning])).values()];
}
