/** H24: the best single die wins; then the higher Fight; then an even roll-off. */
import type { FigureId, SideId } from "../../../../rules/battle/figure.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import type { Modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";

/** Dice that are rolled together. A hero's are kept apart, since its Might raises only its own. */
export interface DicePool {
  readonly figure?: FigureId;
  readonly dice: number;
  readonly modifiers: readonly Modifier[];
  readonly bonus?: Bonus | undefined;
}

export interface Duellist {
  readonly side: SideId;
  readonly fight: number;
  readonly pools: readonly DicePool[];
  readonly banner: boolean;
}

/** One side of a duel, with the best die of each of its pools. */
export interface DuelScore extends Duellist {
  readonly scores: readonly number[];
}

export type DuelScores = readonly [DuelScore, DuelScore];

export function bestOf({ scores }: DuelScore): number {
  return Math.max(0, ...scores);
}

/** Above zero if `own` wins as things stand, and zero if it would go to a roll-off. */
export function leadOf(own: DuelScore, other: DuelScore): number {
  return Math.sign(bestOf(own) - bestOf(other) || own.fight - other.fight);
}

function rollPool(
  side: SideId,
  { figure, dice, modifiers, bonus }: DicePool,
  reason: "duel" | "banner",
): Procedure<number> {
  const rule = reason === "duel" ? "H24" : "H28";
  // H28: no penalty takes a die below 1.
  const read = (total: number): number => Math.max(1, total);
  return roll(
    D6,
    withBonus(
      { reason, rule, side, figure, count: dice, keep: "best", modifiers, read },
      reason === "duel" || !bonus ? bonus : { ...bonus, dice: 0, rerolls: 0 },
    ),
  );
}

function* rollAll(duellist: Duellist): Procedure<DuelScore> {
  const scores: number[] = [];
  for (const pool of duellist.pools) scores.push(yield* rollPool(duellist.side, pool, "duel"));
  return { ...duellist, scores };
}

/** H28: a side with a banner rolls its worst die again if it is losing, or level with a die to spare. */
function* bannerReroll(own: DuelScore, other: DuelScore): Procedure<DuelScore> {
  const worst = Math.min(...own.scores);
  const index = own.scores.indexOf(worst);
  const pool = own.pools[index];
  if (!own.banner || !pool) return own;
  const hasSpare = pool.dice > 1 || own.pools.length > 1;
  if (leadOf(own, other) >= (hasSpare ? 1 : 0)) return own;

  const again = yield* rollPool(own.side, { ...pool, dice: 1 }, "banner");
  return {
    ...own,
    banner: false,
    scores: own.scores.with(index, pool.dice > 1 ? Math.max(worst, again) : again),
  };
}

export function* rollDuel(one: Duellist, other: Duellist): Procedure<DuelScores> {
  let first = yield* rollAll(one);
  let second = yield* rollAll(other);
  first = yield* bannerReroll(first, second);
  second = yield* bannerReroll(second, first);
  return [yield* bannerReroll(first, second), second];
}

export function* winnerOf([first, second]: DuelScores): Procedure<SideId> {
  const lead = leadOf(first, second);
  if (lead !== 0) return lead > 0 ? first.side : second.side;
  const needs = D6.faces.length / 2 + 1;
  const outcome = yield* roll(D6, {
    reason: "duelTie",
    rule: "H24",
    side: first.side,
    needs,
    read: (total) => (total >= needs ? "winsTie" : "losesTie"),
  });
  return outcome === "winsTie" ? first.side : second.side;
}

/** Before any Might is spent. */
export function chanceToWin(own: Duellist, other: Duellist): number {
  function* duel(): Procedure<SideId> {
    return yield* winnerOf(yield* rollDuel(own, other));
  }
  return chanceOf(outcomesOf(duel), (winner) => winner === own.side);
}
