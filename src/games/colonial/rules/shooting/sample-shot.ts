/** A weapon's own special rules, for odds that are asked outside a battle. */
import type { Side } from "../../../../rules/battle/battle.ts";
import { figureOf } from "../../../../rules/battle/forces.ts";
import { emptyBattle, withSquad } from "../../../../rules/battle/muster.ts";
import type { Cm } from "../../../../rules/geometry/point.ts";
import type { Ruleset } from "../../../../rules/ruleset/ruleset.ts";
import { weaponOf } from "../kit.ts";
import type { Colonial, ColonialBattle } from "../state.ts";
import type { Tables } from "../tables.ts";
import { marksmanshipOf, type Shot } from "./shot.ts";

const BASE: Cm = 2.5;

/** They are judged for a fully loaded firer that stands still on open ground, with one enemy at this range. */
export function rulesOfWeapon(
  ruleset: Ruleset<Colonial>,
  tables: Tables,
  id: string,
  range: Cm,
): Pick<Shot, "toHit" | "toWound" | "firepower"> {
  const table = { width: range + 4 * BASE, height: 2 * BASE, land: "veldt", areas: [], walls: [] } as const;
  const sides = ["firer", "target"].map((side): Side => ({
    id: side,
    name: side,
    colour: "#000000",
    team: side,
    edge: "west",
    deployment: null,
    briefing: "",
    aims: [],
  }));
  let battle: ColonialBattle = { ...emptyBattle(ruleset, table, tables), sides };
  for (const [place, { id: side }] of sides.entries()) {
    const at = { x: BASE + place * (range + BASE), y: BASE };
    const profile = ruleset.schemas.profile.parse({
      troops: "regular",
      weapons: place === 0 ? [id] : [],
      blade: null,
      shield: false,
      skill: 0,
      speed: 0,
    });
    const troop = { name: side, kind: "figure", art: "", base: BASE, profile } as const;
    battle = withSquad(ruleset, battle, {
      id: side,
      name: side,
      side,
      at,
      facing: 0,
      recruits: [{ id: side, troop, at }],
    });
  }
  const firer = figureOf(battle, "firer");
  const weapon = weaponOf(tables, firer);
  return weapon ? marksmanshipOf(battle, firer, weapon, [figureOf(battle, "target")]) : {};
}
