import type { FigureId } from "../../../../rules/battle/figure.ts";
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { applying, modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import type { Name } from "../../../../rules/phrase.ts";
import type { Encounter } from "../../../../rules/special/in-force.ts";
import { withRulesNamed } from "../../../../rules/special/naming.ts";
import { asCharger, fighting } from "../encounters.ts";
import { attempt } from "../heroes/might.ts";
import { type HeroPoints, pointsOf, pointsWith } from "../heroes/points.ts";
import { isUnder } from "../magic/spells.ts";
import { specials, traitOf } from "../specials.ts";
import type { HeroicBattle, HeroicFigure, HeroicPlay } from "../state.ts";
import type { Tables } from "../tables.ts";

/** H37: 2D6 plus Courage. A hero may add Will or Might. */
function* courageTest(hero: HeroPoints, courage: number, tables: Tables, bonus?: Bonus): Procedure<boolean> {
  const needs = tables.courage.passes;
  const outcome = yield* attempt(
    hero,
    {
      reason: "courage",
      rule: "H37",
      count: 2,
      bonus,
      modifiers: applying(modifier("courage", courage)),
      needs,
      read: (total) => (total >= needs ? "brave" : "afraid"),
    },
    { withWill: true, vital: true },
  );
  return outcome === "brave";
}

export function chanceOfCourage(courage: number, tables: Tables, bonus?: Bonus): number {
  return chanceOf(
    outcomesOf(() => courageTest(pointsWith(), courage, tables, bonus)),
    (passed) => passed,
  );
}

export interface CourageTest {
  readonly courage: number;
  /** It names the rules that change the Courage too. */
  readonly bonus: Bonus | undefined;
  /** The special rule by which it passes without a roll. */
  readonly passedBy: Name | undefined;
}

export function courageTestOf(
  battle: HeroicBattle,
  figure: HeroicFigure,
  encounter?: Encounter,
): CourageTest {
  const bonus = specials.bonus(battle, figure, "courage", encounter);
  const changes = specials.traitModifiers(battle, figure, ["courage"], encounter);
  return {
    courage: traitOf(battle, figure, "courage", encounter),
    bonus:
      changes.length > 0
        ? { dice: 0, rerolls: 0, ...bonus, modifiers: withRulesNamed(bonus?.modifiers ?? [], changes) }
        : bonus,
    passedBy: specials.inForce(battle, figure, "pass", encounter)[0]?.name,
  };
}

export function chanceToPass({ tables }: HeroicBattle, { courage, bonus, passedBy }: CourageTest): number {
  return passedBy === undefined ? chanceOfCourage(courage, tables, bonus) : 1;
}

export function* isBrave(
  play: HeroicPlay,
  id: FigureId,
  { courage, bonus, passedBy } = courageTestOf(play.battle, play.figure(id)),
): Procedure<boolean> {
  if (isUnder(play.figure(id), "embolden")) return true;
  if (passedBy === undefined)
    return yield* courageTest(pointsOf(play, id), courage, play.battle.tables, bonus);
  play.tell("passesTest", { figure: id, values: { name: passedBy }, rule: "H37" });
  return true;
}

export interface ChargeTest extends CourageTest {
  /** The rule that demands it, and the target that it is about. */
  readonly name: Name;
  readonly feared: HeroicFigure;
}

/** H37: the test that a figure must pass to charge these targets, if any. */
export function testToCharge(
  battle: HeroicBattle,
  figure: HeroicFigure,
  targets: readonly HeroicFigure[],
): ChargeTest | undefined {
  for (const feared of targets) {
    const charger = asCharger(figure);
    const rule = specials.testToCharge(battle, charger, fighting(battle, charger, [feared]));
    if (rule)
      return {
        name: rule.name,
        feared,
        ...courageTestOf(battle, charger, fighting(battle, charger, targets)),
      };
  }
  return undefined;
}
