/** A figure's numbers, once its gear and its mount are counted. */
import { joinedTo } from "../../../rules/battle/forces.ts";
import type { Cm } from "../../../rules/geometry/point.ts";
import { PRONE } from "../../../rules/geometry/sight.ts";
import type { Encounter } from "../../../rules/special/in-force.ts";
import { specials, traitOf } from "./specials.ts";
import type { HeroicBattle, HeroicFigure } from "./state.ts";
import type { Gear, Power, Weapon } from "./tables.ts";

export type Carried<T> = T & { readonly id: string };

/** Caches `lookUp`, since neither a profile's list nor a table ever changes. */
const kitCache = new WeakMap<readonly string[], { table: object; carried: readonly unknown[] }>();

function lookUp<T>(table: Readonly<Record<string, T>>, ids: readonly string[]): readonly Carried<T>[] {
  const known = kitCache.get(ids);
  if (known?.table === table) return known.carried as readonly Carried<T>[];
  const carried = [...new Set(ids)].flatMap((id) =>
    Object.hasOwn(table, id) ? { id, ...(table[id] as T) } : [],
  );
  kitCache.set(ids, { table, carried });
  return carried;
}

export function weaponsOf({ tables }: HeroicBattle, { profile }: HeroicFigure): readonly Carried<Weapon>[] {
  return lookUp(tables.weapons, profile.weapons);
}

export function gearOf({ tables }: HeroicBattle, { profile }: HeroicFigure): readonly Carried<Gear>[] {
  return lookUp(tables.gear, profile.gear);
}

export function powersOf({ tables }: HeroicBattle, { profile }: HeroicFigure): readonly Carried<Power>[] {
  return lookUp(tables.powers, profile.powers);
}

/** The weapon or power that a use names. The referee has checked that the figure has it. */
export function chosen<T>(carried: readonly Carried<T>[], id: string | undefined): Carried<T> {
  const found = carried.find((each) => each.id === id);
  if (!found) throw new RangeError(`The figure does not carry "${id ?? ""}".`);
  return found;
}

/** What its gear gives of one effect. Two pieces do not add up: the stronger counts. */
export function gearEffect(
  { tables }: HeroicBattle,
  { profile }: HeroicFigure,
  effect: Exclude<keyof Gear, "name" | "rules">,
): number {
  return lookUp(tables.gear, profile.gear)
    .map((gear) => gear[effect] ?? 0)
    .reduce((strongest, value) => (Math.abs(value) > Math.abs(strongest) ? value : strongest), 0);
}

export function isHero({ kind }: HeroicFigure): boolean {
  return kind === "leader";
}

export function mountOf(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure | undefined {
  return joinedTo(battle, figure).find(({ kind }) => kind === "mount");
}

export function isRider(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return mountOf(battle, figure) !== undefined;
}

export function moveOf(battle: HeroicBattle, figure: HeroicFigure): Cm {
  return specials.changed(battle, figure, "move", (mountOf(battle, figure) ?? figure).profile.move);
}

export function heightOf(battle: HeroicBattle, figure: HeroicFigure): Cm {
  return (mountOf(battle, figure) ?? figure).profile.height;
}

export function defenceOf(battle: HeroicBattle, figure: HeroicFigure, encounter?: Encounter): number {
  return traitOf(battle, figure, "defence", encounter) + gearEffect(battle, figure, "defence");
}

export function woundsLeft({ profile, condition }: HeroicFigure): number {
  return Math.max(0, profile.wounds - condition.woundsLost);
}

/** Its height for line of sight, which is less when it is prone. */
export function standingHeight(battle: HeroicBattle, figure: HeroicFigure): Cm {
  return heightOf(battle, figure) * (figure.condition.prone ? PRONE : 1);
}
