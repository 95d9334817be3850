/** The cost in points of a kind of figure. A game lists its features, and `npm run fit-points` fits their weights. */
import type { Troop } from "../battle/figure.ts";
import type { ArmySquad } from "../commands/muster.ts";
import type { Ruleset } from "./ruleset.ts";

export type Features = Readonly<Record<string, number>>;

/** A figure with no features costs this. */
const PLAIN = 10;
/** Most special rules are not fitted, so each one that has an effect is assumed to add this share. */
const SPECIAL_RULE = 0.1;

export function costFrom(features: Features, weights: Features): number {
  return (
    PLAIN *
    Math.exp(Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0))
  );
}

export function suggestedCost(ruleset: Ruleset, troop: Troop, tables: object): number {
  const rules = [...(troop.rules ?? []), ...(ruleset.specials?.borne.ofKit(tables, troop.profile) ?? [])];
  const acting = rules.filter((rule) => rule.effect.kind !== "reminder" && !ruleset.isPriced?.(rule)).length;
  return Math.max(1, Math.round((ruleset.costOf?.(troop, tables) ?? PLAIN) * (1 + SPECIAL_RULE * acting)));
}

/** Its own cost, if it has one. */
export function costOfTroop(ruleset: Ruleset, troop: Troop, tables: object): number {
  return troop.points ?? suggestedCost(ruleset, troop, tables);
}

export function costOfSquads(
  ruleset: Ruleset,
  squads: readonly Pick<ArmySquad, "members">[],
  tables: object,
): number {
  const members = squads.flatMap((squad) => squad.members);
  return Math.round(
    members.reduce((sum, { count, troop }) => sum + count * costOfTroop(ruleset, troop, tables), 0),
  );
}
