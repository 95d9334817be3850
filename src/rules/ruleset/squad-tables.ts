/** A map keeps the tables that its squads fight by inside its own, under `battles`. */
import type { Battle } from "../battle/battle.ts";
import type { Troop } from "../battle/figure.ts";
import type { Ruleset } from "./ruleset.ts";

/** Returns undefined for a battle that is no map, and for a map that leaves them to its host. */
export function squadTablesIn(tables: object): object | undefined {
  const battles = "battles" in tables ? tables.battles : undefined;
  return typeof battles === "object" && battles !== null ? battles : undefined;
}

export function withSquadTables(tables: object, battles: object): object {
  return { ...tables, battles };
}

/** The members of every squad on a map. */
export function troopsOnMap({ squads }: Ruleset, { figures }: Battle): Troop[] {
  return figures.flatMap(({ profile }) => squads?.troopsIn(profile) ?? []);
}
