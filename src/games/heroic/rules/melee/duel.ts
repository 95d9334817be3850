/** H24: the best single die wins; then the higher Fight; then an even roll-off. */
import type { FigureId, SideId } from "../../../../rules/battle/figure.ts";
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import type { Modifier } from "../../../../rules/dice/modifier.ts";
import { type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { chanceOf, type Outcome, outcomesOf } from "../../../../rules/dice/odds.ts";
import {
  certainly,
  followedBy,
  type KeyOf,
  outcomesOfSteps,
  type Step,
  takeSteps,
} from "../../../../rules/dice/steps.ts";

/** Dice that are rolled together. A hero's are kept apart, since its Might raises only its own. */
export interface DicePool {
  readonly figure?: FigureId;
  /** It is a supporter's die, which no Might raises. */
  readonly lent?: boolean;
  readonly dice: number;
  readonly modifiers: readonly Modifier[];
  readonly bonus?: Bonus | undefined;
}

export interface Duellist {
  readonly side: SideId;
  readonly fight: number;
  readonly pools: readonly DicePool[];
  readonly banner: boolean;
  /** The name of the rule that acts as its banner, for the card. */
  readonly bannerModifiers?: readonly Modifier[];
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

/** The place of the pool that a banner takes a die from. */
function worstPoolOf({ scores }: DuelScore): number {
  return scores.indexOf(Math.min(...scores));
}

/** H28: a side with a banner rolls its worst die again if it is losing, or level with a die to spare. */
function* bannerReroll(own: DuelScore, other: DuelScore): Procedure<DuelScore> {
  const index = worstPoolOf(own);
  const [pool, worst = 0] = [own.pools[index], own.scores[index]];
  if (!own.banner || !pool) return own;
  const hasSeveral = pool.dice + (pool.bonus?.dice ?? 0) > 1;
  if (leadOf(own, other) >= (hasSeveral || own.pools.length > 1 ? 1 : 0)) return own;

  const modifiers = pool.modifiers.concat(own.bannerModifiers ?? []);
  const again = yield* rollPool(own.side, { ...pool, dice: 1, modifiers }, "banner");
  return {
    ...own,
    banner: false,
    scores: own.scores.with(index, hasSeveral ? Math.max(worst, again) : again),
  };
}

function* firstBanner([first, second]: DuelScores): Procedure<DuelScores> {
  return [yield* bannerReroll(first, second), second];
}

function* secondBanner([first, second]: DuelScores): Procedure<DuelScores> {
  return [first, yield* bannerReroll(second, first)];
}

/** A first side that has not used its banner may still answer the second's. */
const BANNER_STEPS: readonly Step<DuelScores>[] = [firstBanner, secondBanner, firstBanner];

export function* rollDuel(one: Duellist, other: Duellist): Procedure<DuelScores> {
  return yield* takeSteps<DuelScores>([yield* rollAll(one), yield* rollAll(other)], BANNER_STEPS);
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
  const [ours, theirs] = [prospectsOf(own), prospectsOf(other)];
  const rolled = ours.outcomes.flatMap((first) =>
    theirs.outcomes.map((second): Outcome<DuelScores> => ({
      result: [first.result, second.result],
      chance: first.chance * second.chance,
    })),
  );
  const ended = outcomesOfSteps(
    rolled,
    own.banner || other.banner ? BANNER_STEPS : [],
    ([first, second]) => `${ours.keyOf(first)}/${theirs.keyOf(second)}`,
  );
  const byLead = followedBy(ended, certainly, (scores) => leadOf(...scores));
  const winners = followedBy(byLead, (scores) => outcomesOf(() => winnerOf(scores)), String);
  return chanceOf(winners, (winner) => winner === own.side);
}

/** A side's best and worst scores so far, and the place of the first pool to roll that worst. */
interface Extremes {
  readonly best: number;
  readonly worst: number;
  readonly place: number;
}

/** A side's scores. Without Might, all that matters is its best die, and the die that its banner would roll. */
function prospectsOf(duellist: Duellist): { outcomes: Outcome<DuelScore>[]; keyOf: KeyOf<DuelScore> } {
  const { side, fight, pools, banner } = duellist;
  const bannerDice = (banner ? pools : []).map((pool) =>
    JSON.stringify(outcomesOf(() => rollPool(side, { ...pool, dice: 1 }, "banner"))),
  );
  const kinds = bannerDice.map((each) => bannerDice.indexOf(each));
  const keyOf = (score: DuelScore): string | number =>
    score.banner ? `${bestOf(score)} ${kinds[worstPoolOf(score)]}` : bestOf(score);

  let extremes = certainly<Extremes>({ best: 0, worst: Infinity, place: 0 });
  for (const [index, pool] of pools.entries()) {
    const rolls = outcomesOf(() => rollPool(side, pool, "duel"));
    extremes = followedBy(
      extremes,
      ({ best, worst, place }) =>
        rolls.map(({ result, chance }) => ({
          result: {
            best: Math.max(best, result),
            worst: Math.min(worst, result),
            place: result < worst ? index : place,
          },
          chance,
        })),
      ({ best, worst, place }) => (banner ? `${best} ${worst} ${kinds[place]}` : best),
    );
  }
  const scoreOf = ({ best, worst, place }: Extremes): Outcome<DuelScore>[] =>
    certainly({
      side,
      fight,
      pools,
      banner,
      scores: pools.map((_, index) => (index === place ? worst : best)),
    });
  return { outcomes: followedBy(extremes, scoreOf, keyOf), keyOf };
}
