import { FigureRules, type KitPiece } from "../../../rules/special/figure-rules.ts";
import { type Encounter, SpecialRules } from "../../../rules/special/in-force.ts";
import { TERROR } from "../../../rules/special/shipped-rules.ts";
import {
  EFFECTS,
  ROLLS,
  type TraitKind,
  TRAITS,
  type SpecialRule,
} from "../../../rules/special/special-rule.ts";
import { FACTS } from "./facts.ts";
import { isUnder } from "./magic/spells.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./state.ts";
import type { Gear, Tables } from "./tables.ts";

/** H28: gear is a weapon if it changes the duel or the blow, or lends a die. */
function isHandWeapon({ duel, wound, chargeWound, supportDepth }: Gear): boolean {
  return [duel, wound, chargeWound, supportDepth].some((effect) => effect !== undefined);
}

function kit({ weapons, gear }: Heroic["profile"], tables: Tables): KitPiece[] {
  return [
    ...weapons.map((id): KitPiece => ({ id, rules: tables.weapons[id]?.rules, how: "shooting" })),
    ...gear.map((id): KitPiece => {
      const piece = tables.gear[id];
      return { id, rules: piece?.rules, how: piece && isHandWeapon(piece) ? "melee" : undefined };
    }),
  ];
}

/** H15: the Terrify power gives its target the terror rule. */
function granted(figure: HeroicFigure): SpecialRule[] | undefined {
  return isUnder(figure, "terrify") ? [TERROR] : undefined;
}

export const specials = new SpecialRules<Heroic>(
  EFFECTS,
  ROLLS,
  TRAITS,
  FACTS,
  new FigureRules({ kit, granted }),
);

export function traitOf(
  battle: HeroicBattle,
  figure: HeroicFigure,
  trait: Exclude<TraitKind, "move">,
  encounter?: Encounter,
): number {
  return specials.changed(battle, figure, trait, figure.profile[trait], encounter);
}
