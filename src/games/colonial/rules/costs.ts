import weights from "../../../../seeds/colonial/costs.json" with { type: "json" };
import type { Troop } from "../../../rules/battle/figure.ts";
import { costFrom, type Features } from "../../../rules/ruleset/costs.ts";
import type { Colonial } from "./state.ts";
import { entryOf, type Tables, type Weapon } from "./tables.ts";

/** How a kind of figure differs from an irregular with nothing but a plain blade. */
export function featuresOf({ kind, profile, mount, crew = [] }: Troop<Colonial>, tables: Tables): Features {
  const weapons = profile.weapons.flatMap((id) => entryOf(tables.weapons, id) ?? []);
  const blade = entryOf(tables.blades, profile.blade);
  // Hits in a move, over all ranges, allowing for the time that it takes to reload.
  const fire = ({ scores, shots, reload }: Weapon): number =>
    scores.reduce((sum, score) => sum + Math.max(0, 10 - score) / 10, 0) *
    (reload === null && shots !== null ? shots / 6 : 1 / (1 + (reload ?? 0) / 3.5 / (shots ?? 1)));
  return {
    fire: Math.log1p(Math.max(0, ...weapons.map(fire))),
    skill: profile.skill,
    speed: profile.speed / 10,
    regular: Number(profile.troops === "regular"),
    native: Number(profile.troops === "native"),
    leader: Number(kind === "leader"),
    shield: Number(profile.shield),
    bladeReady: Number(blade?.held === "always"),
    bladeWound: blade && (!blade.lance || mount) ? -blade.wound : 0,
    noBlade: Number(!blade && kind !== "elephant"),
    mounted: Number(mount !== undefined),
    animal: Number(kind === "mount"),
    crew: Math.log1p(crew.length),
  };
}

export function costOf(troop: Troop<Colonial>, tables: Tables): number {
  return costFrom(featuresOf(troop, tables), weights);
}
