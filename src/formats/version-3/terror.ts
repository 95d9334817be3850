/** Terror was a flag in a heroic profile, and a banner a range in the gear table. Both are special rules. */
import { deepEqual } from "fast-equals";
import { isRecord } from "../record.ts";
import type { Plain } from "../rewrite.ts";

/** Written out, so that a later change to the shipped rule cannot change what this migration gives. */
export const TERROR_RULE = {
  name: "@special.shipped.terror",
  text: "",
  when: [],
  whom: "self",
  within: 10,
  effect: { kind: "test", of: "chargers" },
};

/** The rules of a troop, with terror among them. A value that is no list is left for the schema to reject. */
function withTerror(rules: unknown = []): unknown {
  if (!Array.isArray(rules) || rules.some((rule) => deepEqual(rule, TERROR_RULE))) return rules;
  return rules.concat(TERROR_RULE);
}

/** Converts a whole figure or troop, which has a profile, or a troop type of the tables, which is its own profile. */
export function withTerrorRule(record: Plain): Plain {
  const { profile, rules = [] } = record;
  const { terrifying, ...rest } = isRecord(profile) ? profile : record;
  if (typeof terrifying !== "boolean" || !("kind" in record) || !("fight" in rest)) return record;
  const converted = isRecord(profile) ? { ...record, profile: rest } : rest;
  if (!terrifying) return converted;
  // A figure gets the rule even if it has it already, so that its later changes can tell the flag from its own rules.
  const isFigure = "squad" in record && Array.isArray(rules);
  return { ...converted, rules: isFigure ? rules.concat(TERROR_RULE) : withTerror(rules) };
}

/** In a scenario file, a member's rules replace those of its troop, but left its flag alone. */
export function withMembersTerror(member: Plain): Plain {
  const { troop, rules } = member;
  const isTerrifying = isRecord(troop) && isRecord(troop.profile) && troop.profile.terrifying === true;
  return isTerrifying && rules !== undefined ? { ...member, rules: withTerror(rules) } : member;
}

export function withBannerRule(record: Plain): Plain {
  const { rerollRange: within, ...gear } = record;
  if (typeof within !== "number") return record;
  const banner = {
    name: "@special.shipped.banner",
    text: "",
    when: [{ kind: "is", not: true, subject: "bearer", state: "prone" }],
    whom: "friends",
    within,
    effect: { kind: "sideReroll" },
  };
  return { ...gear, rules: [banner] };
}
