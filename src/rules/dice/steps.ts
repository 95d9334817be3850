/**
 * A rule with any number of rolls is a list of steps. The referee takes them in turn. So do the odds, which merge
 * equal states after each, so that their work grows with the number of steps and not with every combination.
 */
import { type Outcome, outcomesOf } from "./odds.ts";
import type { Procedure } from "./procedure.ts";

export type Step<S> = (state: S) => Procedure<S>;

/** States with one key must have the same prospects. One of them stands for all. */
export type KeyOf<S> = (state: S) => string | number;

export function* takeSteps<S>(start: S, steps: readonly Step<S>[]): Procedure<S> {
  let state = start;
  for (const step of steps) state = yield* step(state);
  return state;
}

export function outcomesOfSteps<S>(
  starts: readonly Outcome<S>[],
  steps: readonly Step<S>[],
  keyOf: KeyOf<S>,
): readonly Outcome<S>[] {
  return steps.reduce(
    (states, step) => followedBy(states, (state) => outcomesOf(() => step(state)), keyOf),
    starts,
  );
}

/** What comes of following each of these outcomes with the next. */
export function followedBy<S, T>(
  outcomes: readonly Outcome<S>[],
  next: (state: S) => readonly Outcome<T>[],
  keyOf: KeyOf<T>,
): Outcome<T>[] {
  const byKey = new Map<string | number, { result: T; chance: number }>();
  for (const before of outcomes) {
    for (const { result, chance } of next(before.result)) {
      const key = keyOf(result);
      const equal = byKey.get(key);
      if (equal) equal.chance += before.chance * chance;
      else byKey.set(key, { result, chance: before.chance * chance });
    }
  }
  return [...byKey.values()];
}

export function certainly<T>(result: T): Outcome<T>[] {
  return [{ result, chance: 1 }];
}
