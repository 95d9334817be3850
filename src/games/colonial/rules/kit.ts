/** What a figure has in its hands. */
import type { ColonialFigure, Condition } from "./state.ts";
import { type Blade, entryOf, type Tables, type Weapon } from "./tables.ts";

export interface CarriedWeapon extends Weapon {
  readonly id: string;
  /** Infinity where there is no limit. */
  readonly shotsLeft: number;
}

function carried(tables: Tables, { condition }: ColonialFigure, id: string): CarriedWeapon | undefined {
  const weapon = entryOf(tables.weapons, id);
  if (!weapon) return undefined;
  const { name, kind, scores, shots, reload, wound } = weapon;
  const shotsLeft = Math.max(0, (shots ?? Infinity) - (entryOf(condition.fired, id) ?? 0));
  return { id, shotsLeft, name, kind, scores, shots, reload, wound };
}

export function weaponsOf(tables: Tables, figure: ColonialFigure): CarriedWeapon[] {
  return figure.profile.weapons.flatMap((id) => carried(tables, figure, id) ?? []);
}

/** The weapon in hand, or the one that was put away to draw a blade. */
export function weaponOf(tables: Tables, figure: ColonialFigure): CarriedWeapon | undefined {
  let first: CarriedWeapon | undefined;
  for (const id of figure.profile.weapons) {
    const weapon = carried(tables, figure, id);
    if (weapon && id === figure.condition.inHand) return weapon;
    first ??= weapon;
  }
  return first;
}

export function bladeOf(tables: Tables, { profile }: ColonialFigure): Blade | undefined {
  return entryOf(tables.blades, profile.blade);
}

/** The blade that it would strike with. A figure with nothing else to hold has it ready. */
export function readyBlade(tables: Tables, figure: ColonialFigure): Blade | undefined {
  const blade = bladeOf(tables, figure);
  const ready =
    blade?.held === "always" || figure.condition.bladeDrawn || figure.profile.weapons.length === 0;
  return ready ? blade : undefined;
}

/** A drawn sword takes the hand that the weapon needs. A bayonet or a spear does not. */
export function handsAreFull(tables: Tables, figure: ColonialFigure): boolean {
  return figure.condition.bladeDrawn && bladeOf(tables, figure)?.held === "drawn";
}

export function withShotsLeft(
  { condition }: ColonialFigure,
  { id, shots }: CarriedWeapon,
  left: number,
): Partial<Condition> {
  return shots === null
    ? {}
    : { fired: { ...condition.fired, [id]: shots - Math.max(0, left) }, reloadPoints: 0 };
}
