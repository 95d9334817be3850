/** The chance of each result of a roll, built from the chances of one die. */
import { isPoor, type Roll } from "./procedure.ts";

/** The chance of each whole number from 0 up. */
export type Distribution = readonly number[];

/** What a roll's dice end on, after any re-roll and before modifiers. */
export function distributionOf(request: Roll): Distribution {
  const { die, count = 1, keep = "sum" } = request;
  const one = Array<number>(Math.max(...die.faces) + 1).fill(0);
  for (const face of die.faces) one[face] = (one[face] ?? 0) + 1 / die.faces.length;

  if (keep === "sum" || count === 0) {
    let sum: Distribution = [1];
    for (let thrown = 0; thrown < count; thrown++) sum = added(sum, one);
    return rerolled(request, sum, count);
  }
  const each = rerolled(request, one, 1);
  return keep === "best" ? highest(each, count) : highest(each.toReversed(), count).toReversed();
}

function rerolled(request: Roll, first: Distribution, dice: number): Distribution {
  if (!request.rerolls) return first;
  const poor = first.map((chance, result) => (isPoor(request, result, dice) ? chance : 0));
  const again = poor.reduce((sum, chance) => sum + chance);
  return first.map((chance, result) => chance - (poor[result] ?? 0) + again * chance);
}

/** The highest die is at most some number when every die is. */
function highest(one: Distribution, count: number): Distribution {
  if (count === 1) return one;
  let atMost = 0;
  return one.map((chance) => {
    const below = atMost;
    atMost += chance;
    return atMost ** count - below ** count;
  });
}

/** The sum of two independent numbers. Any sum over `most` counts as `most`. */
export function added(one: Distribution, other: Distribution, most = Infinity): Distribution {
  const sums = Array<number>(Math.min(one.length + other.length - 1, most + 1)).fill(0);
  for (let first = 0; first < one.length; first++) {
    for (let second = 0; second < other.length; second++) {
      const sum = Math.min(first + second, most);
      sums[sum] = (sums[sum] ?? 0) + (one[first] ?? 0) * (other[second] ?? 0);
    }
  }
  return sums;
}

/** How many of some independent tries succeed, each with this chance. Any count over `most` counts as `most`. */
export function successesOf(tries: number, chance: number, most = tries): Distribution {
  const counts: number[] = [];
  let [ways, rest] = [1, 1];
  for (let count = 0; count < Math.min(tries, most); count++) {
    const exactly = ways * chance ** count * (1 - chance) ** (tries - count);
    counts.push(exactly);
    rest -= exactly;
    ways *= (tries - count) / (count + 1);
  }
  return [...counts, tries <= most ? chance ** tries : Math.max(0, rest)];
}

export function chanceOfAtLeast(distribution: Distribution, least: number): number {
  return distribution.reduce((sum, chance, result) => (result >= least ? sum + chance : sum), 0);
}
