/** Reads and writes special rules: by name in army lists, and in one cell of a sheet. */
import { pointsSchema } from "../../rules/battle/schema.ts";
import { deepEqual } from "fast-equals";
import type { Troop } from "../../rules/battle/figure.ts";
import { SHIPPED_RULES } from "../../rules/special/shipped-rules.ts";
import { reminder, type SpecialRule, specialRulesSchema } from "../../rules/special/special-rule.ts";
import { toVersion3 } from "../version-3/index.ts";
import { readDecimal } from "../decimal.ts";
import type { Cell } from "./layout.ts";
import type { Row } from "./row.ts";
import { asName, isNothing } from "./spelling.ts";
import { vocabularyOf } from "./vocabulary.ts";

const NAMES = vocabularyOf(SHIPPED_RULES, {
  terror: ["terrifying", "causes terror"],
  poison: ["poisoned weapons", "poisoned attacks", "venom"],
  poisonedArrows: ["poisoned bolts", "poison arrows"],
  poisonedBlades: ["poisoned swords", "poisoned daggers", "poison blades"],
  poisonedSpears: ["poisoned lances", "poison spears"],
  woodcraft: ["woodland creature"],
  mountaineer: ["mountain dweller"],
  bodyguard: ["sworn protector"],
  marksman: ["expert marksman", "deadly shot"],
  magicResistance: ["resistant to magic", "magic resistance"],
  dread: ["harbinger of evil", "ancient evil"],
  drummer: ["war drum", "war horn", "drum", "horn"],
});

/** The shipped rule with this name, if any. A suffix such as "(Passive)" is ignored. */
export function shippedRuleNamed(name: string): SpecialRule | undefined {
  return SHIPPED_RULES[NAMES.find(name.replace(/ ?\([^()]*\)$/, "")) ?? ""];
}

/** The cell for these rules: their names if those identify them, and otherwise JSON. */
export function rulesCell(rules: readonly SpecialRule[]): Cell {
  const isJustAName = (rule: SpecialRule): boolean =>
    !/[,;[]/.test(rule.name) && deepEqual(rule, shippedRuleNamed(rule.name) ?? reminder(rule.name));
  return rules.every(isJustAName) ? rules.map(({ name }) => name) : JSON.stringify(rules);
}

function rulesIn(row: Row): readonly SpecialRule[] {
  const text = row.text("rules");
  const names = text
    .split(/[,;]/)
    .map(asName)
    .filter((name) => !isNothing(name));
  return row.checked(
    "rules",
    specialRulesSchema,
    text.startsWith("[") ? parsed(text) : names.map((name) => shippedRuleNamed(name) ?? reminder(name)),
  );
}

/** A sheet has no version, so its rules may be of any. */
function parsed(text: string): unknown {
  try {
    return toVersion3({ rules: JSON.parse(text) }).rules;
  } catch {
    return undefined;
  }
}

/** The columns that every ruleset's sheet ends with. */
export const COST_AND_RULES = {
  points: ["pts", "cost", "points each", "punti", "puntos", "costo", "coste"],
  rules: ["rules", "special", "regole", "reglas"],
};

export function costAndRulesIn(row: Row): Pick<Troop, "points" | "rules"> {
  const points =
    row.text("points") === ""
      ? undefined
      : row.checked("points", pointsSchema, readDecimal(row.text("points")));
  const rules = rulesIn(row);
  return { ...(points !== undefined && { points }), ...(rules.length > 0 && { rules }) };
}

/** Reads the art cell. A photo is a `data:` address, so it is not cut to the length of a name. */
export function artIn(row: Row): string {
  return row.text("art").startsWith("data:image/") ? row.text("art") : row.name("art");
}
