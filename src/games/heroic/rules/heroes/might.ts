/** H25: a hero may raise its own roll after seeing it, a point a pip, up to the highest that the dice can show. */
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import { type Procedure, type Roll, roll, totalOf } from "../../../../rules/dice/procedure.ts";
import { choose } from "../../../../rules/dice/question.ts";
import { type Phrase, phrase } from "../../../../rules/phrase.ts";
import type { HeroPoints } from "./points.ts";

/** A roll on which higher is better. */
export type Test<T extends string> = Omit<Roll<T>, "kind" | "die"> & { readonly bonus?: Bonus | undefined };

export interface Stakes {
  /** H37: Will may be added too. */
  readonly withWill?: boolean;
  /** Failure would lose the hero, so spending points is the suggested answer. */
  readonly vital?: boolean;
}

export function* attempt<const T extends string>(
  hero: HeroPoints,
  plain: Test<T>,
  stakes: Stakes = {},
): Procedure<T> {
  const test = withBonus(plain, plain.bonus);
  // Keep the total as a number while points could still raise it.
  const read = (total: number): T | number =>
    offers(hero, test, total, stakes).length > 0 ? total : test.read(total);
  const rolled = yield* roll(D6, Object.assign({}, test, hero.owner, { read, outcome: test.read }));
  return typeof rolled === "number" ? test.read(yield* raise(hero, test, rolled, stakes)) : rolled;
}

/** Returns the total after any points spent. The owner is asked only if they could change the outcome. */
export function* raise<const T extends string>(
  hero: HeroPoints,
  test: Test<T>,
  total: number,
  stakes: Stakes = {},
): Procedure<number> {
  const possible = offers(hero, test, total, stakes);
  const [cheapest] = possible;
  if (!cheapest) return total;

  const outcome = (pips: number): Phrase => phrase(`outcome.${test.read(total + pips)}`);
  const answer = yield* choose({
    ...hero.owner,
    prompt: phrase("heroic.ask.raise", {
      figure: { figure: hero.owner.figure ?? "" },
      roll: phrase(`roll.${test.reason}`),
      total,
    }),
    options: [
      ...possible.map(({ id, might, will }) => ({
        id,
        label: phrase("heroic.option.raise", {
          points: [
            ...(might > 0 ? [phrase("heroic.points.might", { points: might })] : []),
            ...(will > 0 ? [phrase("heroic.points.will", { points: will })] : []),
          ],
          outcome: outcome(might + will),
        }),
      })),
      { id: "keep", label: phrase("heroic.option.keep", { outcome: outcome(0) }) },
    ],
    suggested: stakes.vital ? cheapest.id : "keep",
  });
  const { might, will } = possible.find(({ id }) => id === answer) ?? { might: 0, will: 0 };
  hero.spend("will", will);
  hero.spend("might", might);
  if (might + will > 0) hero.tellRaised?.(total + might + will, outcome(might + will));
  return total + might + will;
}

interface Offer {
  readonly id: string;
  readonly might: number;
  readonly will: number;
}

/** Each way of paying for just enough pips to reach a better outcome, the cheapest first. */
function offers<T extends string>(
  hero: HeroPoints,
  test: Test<T>,
  total: number,
  { withWill }: Stakes,
): Offer[] {
  const spareWill = withWill ? hero.left("will") : 0;
  const spare = hero.left("might") + spareWill;
  if (spare === 0) return [];

  const highest = totalOf(test, Array<number>(test.count ?? 1).fill(Math.max(...D6.faces)));
  const found: Offer[] = [];
  for (let pips = 1; pips <= Math.min(spare, highest - total); pips++) {
    if (test.read(total + pips) === test.read(total + pips - 1)) continue;
    for (let will = Math.min(pips, spareWill); will >= 0 && pips - will <= hero.left("might"); will--) {
      const might = pips - will;
      found.push({ id: will > 0 ? `might${might}will${will}` : `might${might}`, might, will });
    }
  }
  return found;
}
