import type { Name, Phrase } from "../phrase.ts";
import type { Origin } from "./origins.ts";
import type { RulesetTypes } from "./types.ts";

/** Titled `rule.<id>.title`. Its `rule.<id>.text` quotes a table's value with a placeholder such as `{fire_coverWithin}`. */
export interface RuleEntry {
  readonly id: string;
  readonly origins: readonly Origin[];
  /** The paths of the tables printed under it. */
  readonly tables: readonly string[];
}

/** Titled `topic.<id>`. */
export interface Topic {
  readonly id: string;
  readonly rules: readonly RuleEntry[];
}

/** The exact chance of something that happens often, to show what a change to the tables does. */
export interface Sample {
  /** The tables that it is shown beside. */
  readonly beside: readonly string[];
  readonly of: Phrase;
  readonly chance: number;
}

/** How a list or a reference in the tables is to be laid out, where its schema cannot say. */
export type Hint =
  /** It names one of these entries, or several. A list that is `inOrder` may name one twice. */
  | { readonly among: Readonly<Record<string, { readonly name: Name }>>; readonly inOrder?: boolean }
  /** It is a list with one column for each of these. */
  | { readonly columns: readonly Phrase[] };

/** What the rules reference and the house rules form know of a ruleset, beyond its schemas and its seed. */
export interface Handbook<R extends RulesetTypes = RulesetTypes> {
  readonly topics: readonly Topic[];
  /** The tables whose entries a profile names, and those that go on the one-page reference sheet. */
  readonly kit?: readonly string[];
  readonly sheet?: readonly string[];
  /** The parts of a profile that only an animal or a machine uses. */
  readonly notForPeople?: readonly string[];
  /** By table and field, such as `troops.weapons`. */
  hints(tables: R["tables"]): Readonly<Record<string, Hint>>;
  sampleOdds(tables: R["tables"]): Iterable<Sample>;
}

const ORIGIN_OF = { S: "source", R: "ruling", D: "default" } as const;

export function rule(
  id: string,
  origins: "S" | "R" | "D" | "SR" | "SD" | "RD" | "SRD",
  ...tables: string[]
): RuleEntry {
  const named = Object.entries(ORIGIN_OF).filter(([letter]) => origins.includes(letter));
  return { id, origins: named.map(([, origin]) => origin), tables };
}
