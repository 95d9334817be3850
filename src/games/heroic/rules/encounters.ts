/** The attacks of these rules, as the conditions of special rules see them. */
import type { Attack } from "../../../rules/conditions/situation.ts";
import type { Encounter } from "../../../rules/special/in-force.ts";
import { type Carried, gearEffect, gearOf } from "./kit.ts";
import type { Heroic, HeroicBattle, HeroicFigure } from "./state.ts";
import type { Weapon } from "./tables.ts";

export function shotWith({ id, thrown }: Carried<Weapon>): Attack {
  return { how: "shooting", arm: thrown ? "thrown" : "bow", weapons: [id] };
}

/** A figure fights with all its gear but its shield. With no spear, pike or lance, it has a blade unless it is unarmed. */
export function meleeAttackOf(battle: HeroicBattle, figure: HeroicFigure): Attack {
  const weapons = gearOf(battle, figure).flatMap(({ id, defence }) => (defence ? [] : id));
  const hasSpear =
    gearEffect(battle, figure, "supportDepth") > 0 || gearEffect(battle, figure, "chargeWound") > 0;
  const blade = weapons.includes("unarmed") ? undefined : "blade";
  return { how: "melee", arm: hasSpear ? "spear" : blade, weapons };
}

export function fighting(
  battle: HeroicBattle,
  figure: HeroicFigure,
  foes: readonly HeroicFigure[],
): Encounter<Heroic> {
  return { foes, attack: meleeAttackOf(battle, figure) };
}

/** A figure is charging from its first step, so for its test and its throw too. */
export function asCharger(figure: HeroicFigure, moved = figure.condition.moved): HeroicFigure {
  return { ...figure, condition: { ...figure.condition, charged: true, moved } };
}
