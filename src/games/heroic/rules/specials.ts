import { SpecialRules } from "../../../rules/special/in-force.ts";
import { EFFECTS, ROLLS, type TraitKind, TRAITS } from "../../../rules/special/special-rule.ts";
import { FACTS } from "./facts.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./state.ts";

export const specials = new SpecialRules<Heroic>(EFFECTS, ROLLS, TRAITS, FACTS);

export function traitOf(
  battle: HeroicBattle,
  figure: HeroicFigure,
  trait: Exclude<TraitKind, "move">,
): number {
  return specials.changed(battle, figure, trait, figure.profile[trait]);
}
