/** H15: the powers that stay on a figure. */
import { isInPlay } from "../../../../rules/battle/figure.ts";
import { findFigure } from "../../../../rules/battle/forces.ts";
import type { Condition, Enchantment } from "../condition.ts";
import { pointsLeft } from "../heroes/points.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";

export function isUnder({ condition }: HeroicFigure, effect: Enchantment): boolean {
  return condition.spells.some((spell) => spell.effect === effect);
}

export function spellsWithout({ condition }: HeroicFigure, effect: Enchantment): Condition["spells"] {
  return condition.spells.filter((spell) => spell.effect !== effect);
}

/** The spells that outlast the turn: those whose caster is in play and has Will left. */
export function spellsKeptUp(battle: HeroicBattle, { condition }: HeroicFigure): Condition["spells"] {
  return condition.spells.filter(({ keptBy }) => {
    const caster = keptBy === null ? undefined : findFigure(battle, keptBy);
    return caster !== undefined && isInPlay(caster) && pointsLeft(caster, "will") > 0;
  });
}
