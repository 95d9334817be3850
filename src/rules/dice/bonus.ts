import type { Modifier } from "./modifier.ts";
import type { Roll } from "./procedure.ts";

/** What special rules do to one roll. Its modifiers name them all. */
export interface Bonus {
  readonly modifiers: readonly Modifier[];
  readonly dice: number;
  /** How many of the worst results are rolled again. */
  readonly rerolls: number;
}

type Boostable = Pick<Roll, "modifiers" | "count" | "keep" | "rerolls">;

/** On a table where `lowIsGood`, a bonus is taken off, and the lowest die counts. */
export function withBonus<const T extends Boostable>(
  details: T,
  bonus: Bonus | undefined,
  lowIsGood = false,
): T {
  if (!bonus) return details;
  const { modifiers = [], count = 1, keep } = details;
  // The odds come here thousands of times, and a spread that adds fields is several times slower.
  return Object.assign({}, details, {
    modifiers: modifiers.concat(
      lowIsGood ? bonus.modifiers.map((each) => ({ ...each, value: 0 - each.value })) : bonus.modifiers,
    ),
    count: count + bonus.dice,
    keep: lowIsGood ? "lowest" : (keep ?? (count === 1 ? "best" : "sum")),
    rerolls: bonus.rerolls,
  });
}
