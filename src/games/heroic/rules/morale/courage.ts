import type { FigureId } from "../../../../rules/battle/figure.ts";
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { applying, modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import type { Name } from "../../../../rules/phrase.ts";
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

export function* isBrave(play: HeroicPlay, id: FigureId): Procedure<boolean> {
  const figure = play.figure(id);
  if (isUnder(figure, "embolden")) return true;
  return yield* courageTest(
    pointsOf(play, id),
    traitOf(play.battle, figure, "courage"),
    play.battle.tables,
    specials.bonus(play.battle, figure, "courage"),
  );
}

/** H37: the name of the rule that makes a figure test to charge these targets, if any. */
export function chargeTestRule(
  battle: HeroicBattle,
  charger: HeroicFigure,
  targets: readonly HeroicFigure[],
): Name | undefined {
  return specials.testToCharge(battle, charger, targets)?.name;
}
