/** H15: the dice of a power. */
import { type Bonus, withBonus } from "../../../../rules/dice/bonus.ts";
import { D6 } from "../../../../rules/dice/die.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import { asTotal, type Procedure, roll } from "../../../../rules/dice/procedure.ts";
import { attempt, raise, type Test } from "../heroes/might.ts";
import { type HeroPoints, pointsWith } from "../heroes/points.ts";

/** A die for each point of Will. Returns the best die, if it reaches the power's value. */
export function* castingRoll(
  caster: HeroPoints,
  dice: number,
  value: number,
  bonus?: Bonus,
): Procedure<number | undefined> {
  caster.spend("will", dice);
  const plain: Test<"cast" | "fizzles"> = {
    reason: "cast",
    rule: "H15",
    count: dice,
    keep: "best",
    needs: value,
    read: (total) => (total >= value ? "cast" : "fizzles"),
  };
  const test = withBonus(plain, bonus);
  const best = yield* raise(
    caster,
    test,
    yield* roll(D6, { ...test, ...caster.owner, read: asTotal, outcome: test.read }),
  );
  return best >= value ? best : undefined;
}

/** A die for each point of Will, to equal the caster's best. */
export function* resists(target: HeroPoints, dice: number, needs: number, bonus?: Bonus): Procedure<boolean> {
  if (dice + (bonus?.dice ?? 0) === 0) return false;
  target.spend("will", dice);
  const outcome = yield* attempt(target, {
    reason: "resist",
    bonus,
    rule: "H15",
    count: dice,
    keep: "best",
    needs,
    read: (total) => (total >= needs ? "resists" : "succumbs"),
  });
  return outcome === "resists";
}

export function chanceToResist(dice: number, needs: number, bonus?: Bonus): number {
  return chanceOf(
    outcomesOf(() => resists(pointsWith({ will: dice }), dice, needs, bonus)),
    (resisted) => resisted,
  );
}

export function chanceToCast(
  value: number,
  dice: number,
  resistDice: number,
  bonuses: { cast?: Bonus; resist?: Bonus } = {},
): number {
  function* takesEffect(): Procedure<boolean> {
    const best = yield* castingRoll(pointsWith({ will: dice }), dice, value, bonuses.cast);
    return (
      best !== undefined &&
      !(yield* resists(pointsWith({ will: resistDice }), resistDice, best, bonuses.resist))
    );
  }
  return chanceOf(outcomesOf(takesEffect), (works) => works);
}
