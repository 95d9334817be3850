/** The JSON of both generations of the List Builder. It carries Might, Will, Fate and Wounds, and no other number. */
import { z } from "zod";
import { asName } from "../../../formats/armies/spelling.ts";
import { looseNumber } from "../../../formats/json.ts";
import { checked } from "../../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { isAllowed, type Stats } from "./characteristics.ts";
import { type ArmyList, leftOut, type ListEntry, warbandsOf } from "./list.ts";

const quantity = looseNumber.pipe(z.int().min(0));
const text = z.string().nullish();

const optionSchema = z.object({
  name: text,
  option: text,
  id: text,
  option_id: z.union([z.string(), z.number()]).nullish(),
  quantity: quantity.nullish(),
  opt_quantity: quantity.nullish(),
});

const unitSchema = z.object({
  model_id: text,
  name: text,
  quantity: quantity.nullish(),
  options: z.array(optionSchema).nullish(),
  MWFW: z.array(z.tuple([z.string(), z.string()])).nullish(),
});
type Unit = z.infer<typeof unitSchema>;

const listSchema = z.object({
  warbands: z.array(
    z.object({ hero: unitSchema.nullish(), units: z.array(unitSchema.nullable()).nullish() }),
  ),
});

const SMALL_WORDS = new Set(["of", "the", "and", "in", "on", "with"]);

export function readListBuilder(json: unknown): ArmyList {
  const warnings: Phrase[] = [];
  const groups = checked(listSchema, json, phrase("stored.army")).warbands.map(({ hero, units }) =>
    [hero, ...(units ?? [])].flatMap((unit, index) => (unit ? entriesOf(unit, index === 0, warnings) : [])),
  );
  return { warbands: warbandsOf(groups), warnings };
}

function entriesOf(unit: Unit, leads: boolean, warnings: Phrase[]): ListEntry[] {
  const name = asName(unit.name ?? "") || nameIn(unit.model_id ?? "");
  const count = unit.quantity ?? 1;
  const options = (unit.options ?? [])
    .filter((option) => (option.quantity ?? option.opt_quantity ?? 1) > 0)
    .map((option) => option.name ?? option.option ?? String(option.option_id ?? option.id ?? ""));
  if (name === "" || count === 0) {
    if (name !== "" || options.length > 0) warnings.push(leftOut(name || asName(options.join(", "))));
    return [];
  }
  // A unit such as a hero on a beast has a line for each of its parts.
  const [own, ...parts] = unit.MWFW ?? [];
  for (const [part] of parts) warnings.push(phrase("import.warning.option", { name, option: asName(part) }));
  const stats = own && pointsIn(own[1]);
  if (own && !stats)
    warnings.push(phrase("import.warning.value", { name, stat: "MWFW", value: asName(own[1]) }));
  return [{ name, count, hero: leads || undefined, options, stats: stats ?? {} }];
}

/** `[the-army] some-name`, with underscores in the older builder. */
function nameIn(id: string): string {
  const words = asName(id.replace(/^\s*\[[^\]]*\]/, "").replace(/[-_]/g, " ")).split(" ");
  return words
    .map((word, index) =>
      index > 0 && SMALL_WORDS.has(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .join(" ");
}

function pointsIn(line: string): Stats | undefined {
  const [might, will, fate, wounds] = /^\d+:\d+:\d+:\d+$/.test(line.trim())
    ? line.split(":").map(Number)
    : [];
  const allowed =
    isAllowed("might", might) &&
    isAllowed("will", will) &&
    isAllowed("fate", fate) &&
    isAllowed("wounds", wounds);
  return allowed ? { might, will, fate, wounds } : undefined;
}
