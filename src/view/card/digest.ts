import type { Rolled, Told } from "../../rules/journal/events.ts";
import type { Value } from "../../rules/phrase.ts";
import { type Line, meaningOf, type Meanings } from "../meanings.ts";

/** Rolls of one kind without their dice: who got each result. */
export interface Tally {
  readonly type: "tally";
  /** A wound needs no heading. */
  readonly reason: string | undefined;
  readonly rule: string | undefined;
  /** By outcome: whom each roll was for, and against. */
  readonly results: Map<string, Pick<Rolled, "figure" | "target">[]>;
  /** What called for the tests. */
  readonly causes: Value[];
}

/** Lines in brief: what happened, with each kind of test gathered where it first comes. */
export function digestOf(meanings: Meanings, lines: readonly Line[]): (Tally | Told)[] {
  const digest: (Tally | Told)[] = [];
  const tallies = new Map<string, Tally>();
  const causes: Value[] = [];
  for (const line of lines) {
    const { preamble, tallied, wound, hasNote } = meaningOf(meanings, line);
    if (line.type === "told") {
      if (line.values?.causes) causes.push(...[line.values.causes].flat());
      if (!preamble) digest.push(line);
      continue;
    }
    const { reason, rule, figure, target, outcome } = line;
    // A wound stays beside the blow that dealt it.
    const isWound = wound === true && !hasNote;
    if (figure === undefined || outcome === undefined || !(isWound || tallied)) continue;
    const tally: Tally = tallies.get(reason) ?? {
      type: "tally",
      reason: isWound ? undefined : reason,
      rule,
      results: new Map(),
      causes: [],
    };
    if (tally.results.size === 0) digest.push(tally);
    if (!isWound) tallies.set(reason, tally);
    tally.results.set(outcome, [...(tally.results.get(outcome) ?? []), { figure, target }]);
    tally.causes.push(...causes.splice(0));
  }
  return digest;
}
