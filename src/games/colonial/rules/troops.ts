import type { Troop } from "../../../rules/battle/figure.ts";
import { impossible, type Refusal } from "../../../rules/commands/refusal.ts";
import type { Colonial, ColonialBattle } from "./state.ts";
import { entryOf, type Tables, type TroopType } from "./tables.ts";

export function troopsOf(tables: Tables): Record<string, Troop<Colonial>> {
  return Object.fromEntries(Object.entries(tables.troops).map(([id, type]) => [id, troopOf(type, tables)]));
}

function troopOf(
  { name, kind, art, base, mount, crew, rules = [], ...profile }: TroopType,
  tables: Tables,
): Troop<Colonial> {
  const { foot, mounted, elephant } = tables.bases;
  const named = (id: string | null): Troop<Colonial>[] => {
    const type = entryOf(tables.troops, id);
    return type ? [troopOf(type, tables)] : [];
  };
  const [ridden] = named(mount);
  return {
    name,
    kind,
    art,
    base: base ?? { figure: foot, leader: foot, mount: mounted, elephant }[kind],
    profile,
    ...(rules.length > 0 && { rules }),
    ...(ridden && { mount: ridden }),
    ...(crew.length > 0 && { crew: crew.flatMap(named) }),
  };
}

export function* unknownArms({ figures, tables }: ColonialBattle): Iterable<Refusal> {
  for (const { id, profile } of figures) {
    const arm =
      profile.weapons.find((weapon) => !entryOf(tables.weapons, weapon)) ??
      (entryOf(tables.blades, profile.blade) ? null : profile.blade);
    if (arm !== null) yield impossible("unknownArm", { figure: { figure: id }, arm });
  }
}
