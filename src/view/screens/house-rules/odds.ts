import type { Sample } from "../../../rules/ruleset/handbook.ts";
import type { Rulebook } from "../../tables/rulebook.ts";

export interface OddsView {
  readonly of: string;
  readonly usual: string;
  readonly now: string;
  readonly shift: "" | "▲" | "▼";
}

const ROUNDING = 1e-9;

const known = new WeakMap<object, readonly Sample[]>();

function samplesOf({ ruleset }: Rulebook, tables: object): readonly Sample[] {
  let samples = known.get(tables);
  if (!samples) known.set(tables, (samples = [...(ruleset.handbook?.sampleOdds(tables) ?? [])]));
  return samples;
}

/** The sample odds of one table, under the default tables and under these. Those that differ come first. */
export function presentOdds(book: Rulebook, table: string): OddsView[] {
  const { words } = book;
  const usual = new Map(
    samplesOf(book, book.ruleset.tables).map(({ of, chance }) => [words.say(of), chance]),
  );
  return samplesOf(book, book.tables)
    .filter(({ beside }) => beside.includes(table))
    .map(({ of: phrase, chance }): OddsView => {
      const of = words.say(phrase);
      const before = usual.get(of);
      const change = chance - (before ?? chance);
      return {
        of,
        usual: before === undefined ? "—" : words.percent(before),
        now: words.percent(chance),
        shift: Math.abs(change) < ROUNDING ? "" : change > 0 ? "▲" : "▼",
      };
    })
    .sort((one, other) => Number(one.usual === one.now) - Number(other.usual === other.now));
}
