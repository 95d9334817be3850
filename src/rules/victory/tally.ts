import type { Battle, Squad } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isFighter, isLost } from "../battle/figure.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

/** Where one figure stands for a whole squad: how many fighters that is. */
export type Headcount<R extends RulesetTypes = RulesetTypes> = NonNullable<Ruleset<R>["headcount"]>;

export interface Tally {
  readonly squad: Squad;
  readonly began: number;
  readonly standing: number;
  readonly casualties: number;
  readonly gone: number;
}

/** A fighter counts with the squad that it is in now. */
export function tallySquad(battle: Battle, squad: Squad, headcount?: Headcount): Tally {
  const fighters = squadIn(battle.figures, squad.id).filter(isFighter);
  const heads = (figures: readonly Figure[]): number =>
    figures.reduce((sum, each) => sum + (headcount?.(each) ?? 1), 0);
  const began = headcount ? squad.strength : fighters.length;
  const standing = heads(fighters.filter((figure) => !isLost(figure)));
  const gone = heads(fighters.filter(({ presence }) => presence === "gone"));
  return { squad, began, standing, casualties: began - standing - gone, gone };
}
