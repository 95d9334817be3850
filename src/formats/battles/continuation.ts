import { Journal } from "../../rules/journal/journal.ts";
import { digestOf } from "./digest.ts";

/** Whether `later` is a copy of `earlier`, or went on from one. Where each keeps its pictures does not count. */
export function isContinuedBy(earlier: Journal, later: Journal): boolean {
  const { length } = earlier.entries;
  const hasSameIds = earlier.entries.every(({ id }, place) => later.entries[place]?.id === id);
  if (!hasSameIds || earlier.start.name !== later.start.name) return false;
  // The simulator's battles have the same ids, so the states are compared too.
  const then =
    later.entries.length > length
      ? new Journal(later.ruleset, later.start, later.entries.slice(0, length))
      : later;
  return stateOf(earlier) === stateOf(then);
}

function stateOf({ battle }: Journal): string {
  return digestOf({ ...battle, picture: null, meeting: null });
}
