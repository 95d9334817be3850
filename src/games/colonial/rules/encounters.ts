/** The attacks of these rules, as the conditions of special rules see them. */
import type { Attack } from "../../../rules/conditions/situation.ts";
import type { Encounter } from "../../../rules/special/in-force.ts";
import { type CarriedWeapon, readyBlade } from "./kit.ts";
import type { Colonial, ColonialFigure } from "./state.ts";
import type { Tables } from "./tables.ts";

export function shootingAt(foes: readonly ColonialFigure[], { id, kind }: CarriedWeapon): Encounter {
  return { foes, attack: { how: "shooting", arm: kind, weapons: [id] } };
}

/** A blade that is still sheathed takes no part. */
export function meleeAttackOf(tables: Tables, figure: ColonialFigure): Attack {
  const [blade, id] = [readyBlade(tables, figure), figure.profile.blade];
  if (!blade || id === null) return { how: "melee", weapons: [] };
  return { how: "melee", arm: blade.held === "always" ? "spear" : "blade", weapons: [id] };
}

export function fighting(
  tables: Tables,
  figure: ColonialFigure,
  foes: readonly ColonialFigure[],
): Encounter<Colonial> {
  return { foes, attack: meleeAttackOf(tables, figure) };
}
