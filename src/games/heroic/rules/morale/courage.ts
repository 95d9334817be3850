import type { FigureId } from "../../../../rules/battle/figure.ts";
import { applying, modifier } from "../../../../rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { isUnder } from "../magic/spells.ts";
import { attempt } from "../heroes/might.ts";
import { type HeroPoints, pointsOf, pointsWith } from "../heroes/points.ts";
import type { HeroicPlay } from "../state.ts";
import type { Tables } from "../tables.ts";

/** H37: 2D6 plus Courage. A hero may add Will or Might. */
function* courageTest(hero: HeroPoints, courage: number, tables: Tables): Procedure<boolean> {
  const needs = tables.courage.passes;
  const outcome = yield* attempt(
    hero,
    {
      reason: "courage",
      rule: "H37",
      count: 2,
      modifiers: applying(modifier("courage", courage)),
      needs,
      read: (total) => (total >= needs ? "brave" : "afraid"),
    },
    { withWill: true, vital: true },
  );
  return outcome === "brave";
}

export function chanceOfCourage(courage: number, tables: Tables): number {
  return chanceOf(
    outcomesOf(() => courageTest(pointsWith(), courage, tables)),
    (passed) => passed,
  );
}

export function* isBrave(play: HeroicPlay, id: FigureId): Procedure<boolean> {
  const figure = play.figure(id);
  if (isUnder(figure, "embolden")) return true;
  return yield* courageTest(pointsOf(play, id), figure.profile.courage, play.battle.tables);
}
