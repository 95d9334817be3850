/** Reads the JSON of both versions of the List Builder. Its only stats are Might, Will, Fate and Wounds. */
import { z } from "zod";
import { asName, spelling } from "../../../formats/armies/spelling.ts";
import { looseNumber } from "../../../formats/json.ts";
import { checked } from "../../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { isAllowed, type Stats } from "./characteristics.ts";
import { type ArmyList, leftOut, type ListedFigure, type ListEntry, pointsEach, warbandsOf } from "./list.ts";
import { isMountName } from "./wargear.ts";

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
  pointsTotal: looseNumber.nullish(),
  MWFW: z.array(z.tuple([z.string(), z.string()])).nullish(),
});
type Unit = z.infer<typeof unitSchema>;

const listSchema = z.object({
  warbands: z.array(
    z.object({
      hero: unitSchema.nullish(),
      units: z.array(unitSchema.nullable()).nullish(),
      meta: z.object({ points: looseNumber.nullish(), units: looseNumber.nullish() }).nullish(),
      points: looseNumber.nullish(),
    }),
  ),
});

const SMALL_WORDS = new Set(["of", "the", "and", "in", "on", "with"]);

export function readListBuilder(json: unknown): ArmyList {
  const warnings: Phrase[] = [];
  const { warbands } = checked(listSchema, json, phrase("stored.army"));
  const groups = warbands.map(({ hero, units }) =>
    [hero, ...(units ?? [])].flatMap((unit, index) => (unit ? entriesOf(unit, index === 0, warnings) : [])),
  );
  const total = (each: (warband: (typeof warbands)[number]) => number): number | undefined =>
    warbands.reduce((sum, warband) => sum + each(warband), 0) || undefined;
  return {
    warbands: warbandsOf(groups),
    points: total(({ meta, points }) => meta?.points ?? points ?? NaN),
    figures: total(({ meta, hero }) => (meta?.units ?? NaN) + (hero ? 1 : 0)),
    warnings,
  };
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
  // A unit has a line for each of its parts: a hero and its mount, or each of a family or a crew.
  const parts = (unit.MWFW ?? []).map(([part, line]): ListedFigure => {
    const stats = pointsIn(line);
    if (!stats) warnings.push(phrase("import.warning.value", { name, stat: "MWFW", value: asName(line) }));
    return { name: asName(part) || name, stats: stats ?? {} };
  });
  const isTaken = (part: ListedFigure): boolean =>
    options.some((option) => spelling(option) === spelling(part.name));
  const mount = parts.slice(1).find((part) => isTaken(part) || isMountName(part.name));
  const figures = parts.filter((part) => part !== mount);
  const all = figures.length > 1 ? figures : [{ name, stats: figures[0]?.stats ?? {} }];
  const own = options.filter((option) => spelling(option) !== spelling(mount?.name ?? ""));
  return all.map((figure, place) => ({
    ...figure,
    count,
    hero: (leads && place === 0) || undefined,
    options: place === 0 ? own : [],
    ...(place === 0 && { mount }),
    ...(typeof unit.pointsTotal === "number" && { points: pointsEach(unit.pointsTotal, count * all.length) }),
  }));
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
