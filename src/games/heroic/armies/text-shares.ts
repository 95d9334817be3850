/** Divides a line's figures by the counts among its options. */
import { isCrew } from "./companions.ts";
import type { ListEntry } from "./list.ts";
import { isMountName } from "./mounts.ts";
import { startsWithWith } from "./text-figure.ts";
import { HALF } from "./text-words.ts";
import { countedItem } from "./wargear.ts";

interface Shares {
  readonly kinds: readonly Pick<ListEntry, "count" | "options">[];
  /** The line could fairly be read with other counts. */
  readonly isUnsure: boolean;
}

/** Returns undefined if its options have no counts that divide it. */
export function sharesIn({ count: all, options: written }: ListEntry, text: string): Shares | undefined {
  const typed = written.flatMap((options) => options.split(/, | (?:and|e|y) (?=\d)/)).filter(Boolean);
  const items = typed.map((option) => {
    const { count = 0, item } = countedItem(option.replace(HALF, `${Math.ceil(all / 2)} `));
    return { count: isCrew(item) ? 0 : count, item, option };
  });
  const counted = items.filter(({ count }) => count > 0);
  const sum = counted.reduce((sofar, { count }) => sofar + count, 0);
  const isHalved = typed.some((option) => HALF.test(option));
  // "4 Guards with spears, 2 with bows" runs on: its second count may be of further guards.
  const runsOn =
    sum > 0 &&
    !isHalved &&
    items[0]?.count === 0 &&
    counted.every(({ item }) => startsWithWith(item)) &&
    !/[:([] ?\d+ ?(w|con)/i.test(text);
  const mounts = items.filter(({ count, item }) => count === 0 && isMountName(item)).map(({ item }) => item);
  const isArmed = items[mounts.length]?.count === 0;
  // A single figure, such as a banner's bearer, is one of the first count.
  if (runsOn && (sum > all || (isArmed && (sum > 1 || all === 1)))) {
    const kinds = [{ count: all, options: [...mounts] }];
    for (const { count, item } of items)
      if (count > 0) kinds.push({ count, options: [...mounts, item] });
      else kinds.at(-1)?.options.push(item);
    return { kinds, isUnsure: sum < all };
  }

  const some = counted.filter(({ count }) => count < all);
  const left = some.reduce((rest, { count }) => rest - count, all);
  if (all === 1 || left < 0 || !counted.some(({ count }) => count <= all)) return undefined;
  const options = items
    .filter((each) => !some.includes(each))
    .map(({ count, item, option }) => (count === all ? item : option));
  const kinds = [
    { count: left, options },
    ...some.map(({ count, item }) => ({ count, options: [...options, item] })),
  ];
  return { kinds: kinds.filter(({ count }) => count > 0), isUnsure: runsOn || (isHalved && all % 2 === 1) };
}
