/** Reads and writes special rules: by name in army lists, and in one cell of a sheet. */
import { MAX_ART_LENGTH, pointsSchema } from "../../rules/battle/schema.ts";
import { deepEqual } from "fast-equals";
import { z } from "zod";
import type { Troop } from "../../rules/battle/figure.ts";
import { SHIPPED_RULES } from "../../rules/special/shipped-rules.ts";
import { reminder, type SpecialRule, specialRulesSchema } from "../../rules/special/special-rule.ts";
import { toVersion3 } from "../version-3/index.ts";
import { exactIn, isPlain, jsonCell } from "./exact-text.ts";
import type { Translator } from "./layout.ts";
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
export function rulesCell(rules: readonly SpecialRule[], words: Translator): string {
  const text = rules.map(({ name }) => words.name(name)).join(", ");
  const isEnough = isPlain(text) && !text.startsWith("[") && deepEqual(rules, rulesNamed(text));
  return rules.length === 0 || isEnough ? text : jsonCell(rules);
}

function rulesNamed(text: string): SpecialRule[] {
  return text
    .split(/[,;]/)
    .map(asName)
    .filter((name) => !isNothing(name))
    .map((name) => shippedRuleNamed(name) ?? reminder(name));
}

function rulesIn(row: Row): readonly SpecialRule[] {
  const text = row.text("rules");
  return row.checked("rules", specialRulesSchema, text.startsWith("[") ? parsed(text) : rulesNamed(text));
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
  const points = row.decimal("points", pointsSchema);
  const rules = rulesIn(row);
  return { ...(points !== undefined && { points }), ...(rules.length > 0 && { rules }) };
}

const artSchema = z.string().max(MAX_ART_LENGTH);

/** Returns undefined for an empty cell, which leaves the choice of a picture to us. */
export function artIn(row: Row): string | undefined {
  const text = row.text("art");
  return text === "" ? undefined : row.checked("art", artSchema, exactIn(text) ?? text);
}
