/** Armies and campaigns may carry the weapons of one set of house rules while another is chosen. */
import { type History, withBattleParts } from "../../formats/battles/pictures.ts";
import { tablesUnder } from "../../formats/house-rules/house-rules.ts";
import { chosenSet, type RuleSet } from "../../formats/house-rules/sets.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Troop } from "../../rules/battle/figure.ts";
import type { ArmySquad } from "../../rules/commands/muster.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { kitCarriedBy, missingKit } from "../../rules/ruleset/missing-kit.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { squadTablesIn, troopsOnMap, withSquadTables } from "../../rules/ruleset/squad-tables.ts";
import { type Keeper, keptRules } from "./house-rules.ts";

interface Fit {
  /** Undefined for the default rules. */
  readonly set: RuleSet | undefined;
  readonly tables: object;
  /** Whether the tables have all that the troops carry. */
  readonly isWhole: boolean;
}

export function troopsOf(squads: readonly Pick<ArmySquad, "members">[]): Troop[] {
  return squads.flatMap(({ members }) => members.map(({ troop }) => troop));
}

/** The chosen rules, unless the default rules or another set lack less of what these troops carry. */
export function rulesFor(host: Keeper, ruleset: Ruleset, troops: readonly Troop[]): Fit {
  const kept = keptRules(host);
  let best = { set: chosenSet(kept), tables: tablesUnder(kept.rules, ruleset) };
  let least = missingKit(ruleset, best.tables, troops).length;
  for (const set of [undefined, ...kept.sets]) {
    if (least === 0) break;
    const tables = tablesUnder(set?.rules ?? {}, ruleset);
    const { length } = missingKit(ruleset, tables, troops);
    if (length < least) [best, least] = [{ set, tables }, length];
  }
  return { ...best, isWhole: least === 0 };
}

/** Says what these troops carry that a battle's tables lack, and which rules have it. */
export function kitFault(
  host: Keeper,
  ruleset: Ruleset,
  tables: object,
  troops: readonly Troop[],
): Phrase | undefined {
  const missing = missingKit(ruleset, tables, troops);
  if (missing.length === 0) return undefined;
  const fit = rulesFor(host, ruleset, troops);
  const known = kitCarriedBy(ruleset, fit.tables, troops);
  const kit = missing.map(
    ({ part, id }) => known.find((each) => each.part === part && each.id === id)?.name ?? id,
  );
  return fit.isWhole
    ? phrase("houseRules.kitElsewhere", { kit, name: fit.set?.name ?? "@houseRules.defaults" })
    : phrase("houseRules.kitNowhere", { kit });
}

/** The tables that the squads of a map fight by: those that it keeps, or else this host's. */
export function squadTablesOf(host: Keeper, ruleset: Ruleset, map: Battle): object {
  const fighting = ruleset.squads?.ruleset ?? ruleset;
  return squadTablesIn(map.tables) ?? rulesFor(host, fighting, troopsOnMap(ruleset, map)).tables;
}

/** For a file: a map that leaves its squads' tables to this host is given them, unless the host lacks them too. */
export function withSquadTablesKept(host: Keeper, journal: Journal): History {
  const { ruleset, battle } = journal;
  if (!ruleset.squads || squadTablesIn(battle.tables)) return journal;
  const fit = rulesFor(host, ruleset.squads.ruleset, troopsOnMap(ruleset, battle));
  if (!fit.isWhole) return journal;
  return withBattleParts(journal, (parts) =>
    parts.tables && !squadTablesIn(parts.tables)
      ? { ...parts, tables: withSquadTables(parts.tables, fit.tables) }
      : parts,
  );
}
