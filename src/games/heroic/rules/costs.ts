import weights from "../../../../seeds/heroic/costs.json" with { type: "json" };
import type { Troop } from "../../../rules/battle/figure.ts";
import { costFrom, type Features } from "../../../rules/ruleset/costs.ts";
import { isTerror, type SpecialRule } from "../../../rules/special/special-rule.ts";
import { specials } from "./specials.ts";
import type { Heroic } from "./state.ts";
import type { Tables, Weapon } from "./tables.ts";

function isBanner({ effect }: SpecialRule): boolean {
  return effect.kind === "sideReroll";
}

/** These rules are features, with weights of their own. */
export function isPriced(rule: SpecialRule): boolean {
  return isBanner(rule) || isTerror(rule);
}

/** How a kind of figure differs from an ordinary swordsman. */
export function featuresOf({ profile, mount, rules = [] }: Troop<Heroic>, tables: Tables): Features {
  const borne = [...rules, ...specials.borne.ofKit(tables, profile)];
  const gear = profile.gear.flatMap((id) => tables.gear[id] ?? []);
  const weapons = profile.weapons.flatMap((id) => tables.weapons[id] ?? []);
  const volley = ({ range, strength }: Weapon): number =>
    (Math.sqrt(range / 50) * strength * (7 - profile.shoot) * profile.shots) / 6;
  return {
    fight: profile.fight - 3,
    strength: profile.strength - 3 + gear.reduce((sum, { wound = 0, duel = 0 }) => sum + 2 * wound + duel, 0),
    defence: profile.defence - 4 + Math.max(0, ...gear.map(({ defence = 0 }) => defence)),
    attacks: Math.log(Math.max(0.5, profile.attacks)),
    wounds: Math.log(profile.wounds + profile.fate / 2),
    courage: profile.courage - 3,
    might: Math.log1p(profile.might),
    magic: profile.powers.length > 0 ? Math.log1p(profile.will) : 0,
    move: Math.log(Math.max(4, (mount?.profile ?? profile).move) / 14),
    mounted: Number(mount !== undefined),
    missile: Math.log1p(Math.max(0, ...weapons.map(volley))),
    support: Number(gear.some(({ supportDepth }) => supportDepth)),
    banner: Number(borne.some(isBanner)),
    terror: Number(borne.some(isTerror)),
  };
}

export function costOf(troop: Troop<Heroic>, tables: Tables): number {
  return costFrom(featuresOf(troop, tables), weights);
}
