import type { Rolled, Told } from "../../rules/journal/events.ts";
import type { Value } from "../../rules/phrase.ts";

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

/** Tests that many figures take at once, and whose results no note tells. */
const TALLIED = ["toHit", "shot", "pointBlank", "reload", "fall", "panic", "recovery", "courage"];
/** Notes that only lead up to a roll, or tell what the table shows. */
const PREAMBLES = ["frightened", "shootsAt", "moved", "advances"];

/** A long card in brief: what happened, with each kind of test gathered where it first comes. */
export function digestOfCard(lines: readonly (Rolled | Told)[]): (Tally | Told)[] {
  const digest: (Tally | Told)[] = [];
  const tallies = new Map<string, Tally>();
  const causes: Value[] = [];
  for (const line of lines) {
    if (line.type === "told") {
      if (line.values?.causes) causes.push(...[line.values.causes].flat());
      if (!PREAMBLES.includes(line.note)) digest.push(line);
      continue;
    }
    const { reason, rule, figure, target, outcome } = line;
    // A wound stays beside the blow that dealt it. A death has a note of its own.
    const isWound = reason === "woundEffect" && outcome !== "killed";
    if (figure === undefined || outcome === undefined || !(isWound || TALLIED.includes(reason))) continue;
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

/** Those of a group that are left out one after another for one reason, as when their target falls, share a line. */
export function withLeftOutTogether(lines: readonly (Rolled | Told)[]): (Rolled | Told)[] {
  const whyLeftOut = (line: Rolled | Told | undefined): string | undefined =>
    line?.type === "told" && line.note === "leftOut" ? JSON.stringify(line.values) : undefined;
  let figures: Value[] = [];
  return lines.flatMap((line, index) => {
    const why = whyLeftOut(line);
    if (why === undefined || line.type !== "told" || line.figure === undefined) return line;
    figures.push({ figure: line.figure });
    if (why === whyLeftOut(lines[index + 1])) return [];
    const values = { ...line.values, figures };
    figures = [];
    return values.figures.length > 1 ? { ...line, note: "severalLeftOut", values } : line;
  });
}
