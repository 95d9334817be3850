/** One set of house rules, and its file. Only what differs from the default tables is stored, so the rest follows updates. */
import { deepEqual } from "fast-equals";
import { z } from "zod";
import { nameSchema } from "../../rules/battle/schema.ts";
import { type Name, type Phrase, phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { withSquadTables } from "../../rules/ruleset/squad-tables.ts";
import type { GameList } from "../game-list.ts";
import { isRecord } from "../record.ts";
import { type Plain, rewritten } from "../rewrite.ts";
import { Unreadable } from "../unreadable.ts";
import { Versioned } from "../versioned.ts";
import { type Path, valueAt, withValue } from "./path.ts";
import { judgeTables } from "./validate.ts";
import { toVersion2 } from "./version-2.ts";

/** Whole, checked tables, by the id of their ruleset. One that is left out has its default tables. */
export type HouseRules = Readonly<Partial<Record<string, object>>>;

export interface HouseRulesFile {
  readonly name?: Name | undefined;
  readonly rules: HouseRules;
}

const markSchema = z.object({ format: z.literal("scaramuccia-house-rules") });

// A list rather than a record, because Foundry expands a key with dots into nested objects.
const overridesSchema = z.strictObject({
  set: z
    .array(z.strictObject({ path: z.string().max(300), value: z.json() }))
    .max(10_000)
    .default([]),
  remove: z.array(z.string().max(300)).max(10_000).default([]),
});

export const rulesetsSchema = z.record(z.string(), overridesSchema);

const FILE = new Versioned(
  "houseRules",
  markSchema.extend({ name: nameSchema.nullish(), rulesets: rulesetsSchema }),
  [toVersion2],
);

type Overrides = z.infer<typeof overridesSchema>;

export function isHouseRules(json: unknown): boolean {
  return markSchema.safeParse(json).success;
}

export function tablesUnder(rules: HouseRules, ruleset: Ruleset): object {
  return rules[ruleset.id] ?? ruleset.tables;
}

/** The tables that a battle begins with. Those of a map hold the ones that its squads fight by. */
export function startingTables(rules: HouseRules, ruleset: Ruleset): object {
  const [own, { squads }] = [tablesUnder(rules, ruleset), ruleset];
  return squads ? withSquadTables(own, tablesUnder(rules, squads.ruleset)) : own;
}

/** Where two sets of tables differ. A list, or an entry that only one of them has, is one difference. */
export function differences(usual: unknown, own: unknown, path: Path = []): Path[] {
  // A written path cannot name an entry with a dot in its id, so such a table is taken whole.
  if (!isRecord(usual) || !isRecord(own) || Object.keys(own).some((key) => key.includes(".")))
    return deepEqual(usual, own) ? [] : [path];
  return Object.keys({ ...usual, ...own }).flatMap((key) =>
    differences(valueAt(usual, [key]), valueAt(own, [key]), [...path, key]),
  );
}

/** Each ruleset whose tables these rules change, and where. */
export function changesIn(
  games: GameList,
  rules: HouseRules,
): { ruleset: Ruleset; tables: object; paths: Path[] }[] {
  return games.rulesets.flatMap((ruleset) => {
    const tables = tablesUnder(rules, ruleset);
    const paths = differences(ruleset.tables, tables);
    return paths.length > 0 ? { ruleset, tables, paths } : [];
  });
}

/** What differs from the default tables, by the id of its ruleset. */
export function overridesOf(games: GameList, rules: HouseRules): Record<string, Overrides> {
  const rulesets = changesIn(games, rules).map(({ ruleset, tables, paths }): [string, Overrides] => {
    const changes = paths.map((path) => ({ path: path.join("."), value: valueAt(tables, path) }));
    const set = changes.filter(({ value }) => value !== undefined);
    const remove = changes.filter(({ value }) => value === undefined).map(({ path }) => path);
    return [ruleset.id, overridesSchema.parse({ set, remove })];
  });
  return Object.fromEntries(rulesets);
}

/** Throws {@link Unreadable}, naming the first value that makes no sense. */
export function rulesFrom(games: GameList, rulesets: Readonly<Record<string, Overrides>>): HouseRules {
  return Object.fromEntries(
    Object.entries(rulesets).map(([id, overrides]) => {
      const ruleset = games.findRuleset(id);
      if (!ruleset) throw new Unreadable("houseRulesFor", { ruleset: id });
      return [id, overridden(ruleset, overrides)];
    }),
  );
}

/** Reads the JSON of a file. Throws {@link Unreadable}. */
export function houseRulesIn(games: GameList, json: unknown): HouseRulesFile {
  if (!isHouseRules(json)) throw new Unreadable("notHouseRules");
  const { name, rulesets } = FILE.read(rewritten({ json }, [withComposedName]).json);
  const oneLine = name?.replace(/\p{Cc}+/gu, " ").trim();
  return { name: oneLine === "" ? undefined : oneLine, rules: rulesFrom(games, rulesets) };
}

/** macOS may save an accent as a character of its own, and the same rules would then seem to be others. */
function withComposedName(part: Plain): Plain {
  return typeof part.name === "string" ? { ...part, name: part.name.normalize() } : part;
}

export function writeHouseRulesFile(games: GameList, rules: HouseRules, name?: Name): string {
  const file = FILE.stamp({
    format: markSchema.shape.format.value,
    name,
    rulesets: overridesOf(games, rules),
  });
  return `${JSON.stringify(file, null, 2)}\n`;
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
    const isTable = Object.hasOwn(ruleset.tables, path[0] ?? "");
    if (!exists || !isTable || path.includes("__proto__")) throw refusal(field, phrase("tableFault.unknown"));
    if (seen.has(field)) throw refusal(field, phrase("tableFault.twice"));
    seen.add(field);
    tables = withValue(tables, path, value);
  }
  const judged = judgeTables(ruleset, tables);
  if ("invalid" in judged) throw refusal(judged.invalid.path.join("."), judged.invalid.why);
  return judged.tables;
}
