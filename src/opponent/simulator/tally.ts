/** The totals of a run. Their size does not grow with the number of battles, and the order of battles does not matter. */
import { digestOf } from "../../formats/battles/digest.ts";
import { isFighter, isLost, type SideId } from "../../rules/battle/figure.ts";
import { sideOf } from "../../rules/battle/forces.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { aimsInStory, hasScored } from "../../rules/victory/new-aims.ts";

export type Counts = Readonly<Record<string, number>>;

export interface Tally {
  readonly battles: number;
  readonly wins: Readonly<Record<SideId, number>>;
  readonly draws: number;
  /** How many battles ended in each round. */
  readonly lengths: Counts;
  /** By side: how many battles cost it each number of fighters. */
  readonly losses: Readonly<Record<SideId, Counts>>;
  /** By side: how many of its fighters fell in each square, named `column,row`. */
  readonly fallen: Readonly<Record<SideId, Counts>>;
  /** By side: how many battles each aim scored in, by its place in `aimsInStory`. */
  readonly aimsScored: Readonly<Record<SideId, Counts>>;
  /** The sum of the digests of the final states, so for one battle it is that battle's own. */
  readonly digest: string;
}

const DIGEST_DIGITS = 64;
const SQUARES_ACROSS = 36;

export const NO_BATTLES: Tally = {
  battles: 0,
  wins: {},
  draws: 0,
  lengths: {},
  losses: {},
  fallen: {},
  aimsScored: {},
  digest: "0".repeat(DIGEST_DIGITS),
};

export function squareOf({ width, height }: Table): Cm {
  return Math.max(width, height) / SQUARES_ACROSS;
}

/** The tally of one finished battle. */
export function tallyOf({ start, battle, ruleset }: Journal): Tally {
  const winners = battle.result?.winners ?? [];
  const square = squareOf(battle.table);
  const lost = battle.figures.filter((figure) => isFighter(figure) && isLost(figure));
  const bySide = <T>(of: (side: SideId) => T): Record<SideId, T> =>
    Object.fromEntries(battle.sides.map(({ id }) => [id, of(id)]));
  return {
    battles: 1,
    wins: bySide((side) => (winners.includes(side) ? 1 : 0)),
    draws: winners.length === 0 ? 1 : 0,
    lengths: { [battle.round]: 1 },
    losses: bySide((side) => ({ [lost.filter((figure) => figure.side === side).length]: 1 })),
    fallen: bySide((side) =>
      lost
        .filter((figure) => figure.side === side && figure.presence === "casualty")
        .map(({ at }) => ({ [`${Math.floor(at.x / square)},${Math.floor(at.y / square)}`]: 1 }))
        .reduce(added, {}),
    ),
    aimsScored: bySide((side) =>
      Object.fromEntries(
        aimsInStory(start, sideOf(start, side)).map((aim, place) => [
          place,
          Number(hasScored(battle, sideOf(battle, side), aim, ruleset.headcount)),
        ]),
      ),
    ),
    digest: digestOf(battle),
  };
}

export function mergeTallies(a: Tally, b: Tally): Tally {
  const digest = BigInt.asUintN(4 * DIGEST_DIGITS, BigInt(`0x${a.digest}`) + BigInt(`0x${b.digest}`));
  return {
    battles: a.battles + b.battles,
    wins: added(a.wins, b.wins),
    draws: a.draws + b.draws,
    lengths: added(a.lengths, b.lengths),
    losses: merged(a.losses, b.losses, added),
    fallen: merged(a.fallen, b.fallen, added),
    aimsScored: merged(a.aimsScored, b.aimsScored, added),
    digest: digest.toString(16).padStart(DIGEST_DIGITS, "0"),
  };
}

function added(a: Counts, b: Counts): Counts {
  return merged(a, b, (one, other) => one + other);
}

function merged<T>(a: Readonly<Record<string, T>>, b: typeof a, join: (one: T, other: T) => T): typeof a {
  const all = new Map(Object.entries(a));
  for (const [name, other] of Object.entries(b)) {
    const one = all.get(name);
    all.set(name, one === undefined ? other : join(one, other));
  }
  return Object.fromEntries(all);
}

/** The mean of the numbers that were counted. */
export function meanOf(counts: Counts): number {
  const entries = Object.entries(counts);
  const total = entries.reduce((sum, [, count]) => sum + count, 0);
  return entries.reduce((sum, [value, count]) => sum + Number(value) * count, 0) / Math.max(1, total);
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a chance, which holds up for few battles and near 0 and 1. */
export function confidence(wins: number, battles: number): { low: number; high: number } {
  if (battles === 0) return { low: 0, high: 1 };
  const middle = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (battles - wins)) / battles + Z_95 ** 2 / 4);
  const whole = battles + Z_95 ** 2;
  return {
    low: wins === 0 ? 0 : (middle - spread) / whole,
    high: wins === battles ? 1 : (middle + spread) / whole,
  };
}
