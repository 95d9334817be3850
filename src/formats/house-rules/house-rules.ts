/** A group's house rules. Only what differs from the default tables is stored, so the rest follows updates. */
import { deepEqual } from "fast-equals";
import { z } from "zod";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { GameList } from "../game-list.ts";
import { isRecord } from "../record.ts";
import { Unreadable } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { type Path, valueAt, withValue } from "./path.ts";
import { judgeTables } from "./validate.ts";
import { toVersion2 } from "./version-2.ts";

/** Whole, checked tables, by the id of their ruleset. One that is left out has its default tables. */
export type HouseRules = Readonly<Partial<Record<string, object>>>;

const markSchema = z.object({ format: z.literal("scaramuccia-house-rules") });

// A list rather than a record, because Foundry expands a key with dots into nested objects.
const overridesSchema = z.strictObject({
  set: z
    .array(z.strictObject({ path: z.string().max(300), value: z.json() }))
    .max(10_000)
    .default([]),
  remove: z.array(z.string().max(300)).max(10_000).default([]),
});

const HOUSE_RULES = new Versioned(
  "houseRules",
  markSchema.extend({ rulesets: z.record(z.string(), overridesSchema) }),
  [toVersion2],
);

type Overrides = z.infer<typeof overridesSchema>;

export function isHouseRules(json: unknown): boolean {
  return markSchema.safeParse(json).success;
}

export function tablesUnder(rules: HouseRules, ruleset: Ruleset): object {
  return rules[ruleset.id] ?? ruleset.tables;
}

/** Where two sets of tables differ. A list, or an entry that only one of them has, is one difference. */
export function differences(usual: unknown, own: unknown, path: Path = []): Path[] {
  if (!isRecord(usual) || !isRecord(own)) return deepEqual(usual, own) ? [] : [path];
  return Object.keys({ ...usual, ...own }).flatMap((key) =>
    differences(valueAt(usual, [key]), valueAt(own, [key]), [...path, key]),
  );
}

/** The house rules in the form that is stored and written to a file. */
export function storedHouseRules(games: GameList, rules: HouseRules): object {
  const rulesets = games.rulesets.flatMap((ruleset): [string, Overrides][] => {
    const tables = tablesUnder(rules, ruleset);
    const changes = differences(ruleset.tables, tables).map((path) => ({
      path: path.join("."),
      value: valueAt(tables, path),
    }));
    const set = changes.filter(({ value }) => value !== undefined);
    const remove = changes.filter(({ value }) => value === undefined).map(({ path }) => path);
    return changes.length > 0 ? [[ruleset.id, overridesSchema.parse({ set, remove })]] : [];
  });
  return HOUSE_RULES.stamp({ format: markSchema.shape.format.value, rulesets: Object.fromEntries(rulesets) });
}

/** Throws {@link Unreadable}, naming the first value that makes no sense. */
export function houseRulesIn(games: GameList, json: unknown): HouseRules {
  if (!isHouseRules(json)) throw new Unreadable("notHouseRules");
  return Object.fromEntries(
    Object.entries(HOUSE_RULES.read(json).rulesets).map(([id, overrides]) => {
      const ruleset = games.findRuleset(id);
      if (!ruleset) throw new Unreadable("houseRulesFor", { ruleset: id });
      return [id, overridden(ruleset, overrides)];
    }),
  );
}

export function writeHouseRulesFile(games: GameList, rules: HouseRules): string {
  return `${JSON.stringify(storedHouseRules(games, rules), null, 2)}\n`;
}

function overridden(ruleset: Ruleset, { set, remove }: Overrides): object {
  const refusal = (field: string, why: Phrase): Unreadable =>
    new Unreadable("houseRule", { ruleset: phrase(`ruleset.${ruleset.id}`), field, why });

  let tables: unknown = ruleset.tables;
  const seen = new Set<string>();
  for (const { path: field, value } of [...remove.map((path) => ({ path, value: undefined })), ...set]) {
    const path = field.split(".");
    const exists =
      value === undefined
        ? valueAt(tables, path) !== undefined
        : isRecord(valueAt(tables, path.slice(0, -1)));
    if (!exists || path.includes("__proto__")) throw refusal(field, phrase("tableFault.unknown"));
    if (seen.has(field)) throw refusal(field, phrase("tableFault.twice"));
    seen.add(field);
    tables = withValue(tables, path, value);
  }
  const judged = judgeTables(ruleset, tables);
  if ("invalid" in judged) throw refusal(judged.invalid.path.join("."), judged.invalid.why);
  return judged.tables;
}
