import type { FigureId } from "../battle/figure.ts";
import { applying, modifier } from "../dice/modifier.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import type { Procedure } from "../dice/procedure.ts";
import { isUnder } from "./magic/spells.ts";
import { attempt } from "./might.ts";
import { type Purse, purseOf, purseWith } from "./purse.ts";
import type { HeroicPlay } from "./shapes.ts";
import type { Tables } from "./tables.ts";

/** H37: 2D6 plus Courage. A hero may add Will or Might. */
function* courageTest(purse: Purse, courage: number, tables: Tables): Procedure<boolean> {
  const needs = tables.courage.passes;
  const outcome = yield* attempt(
    purse,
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
    outcomesOf(() => courageTest(purseWith(), courage, tables)),
    (passed) => passed,
  );
}

export function* isBrave(play: HeroicPlay, id: FigureId): Procedure<boolean> {
  const figure = play.figure(id);
  if (isUnder(figure, "embolden")) return true;
  return yield* courageTest(purseOf(play, id), figure.profile.courage, play.battle.tables);
}
