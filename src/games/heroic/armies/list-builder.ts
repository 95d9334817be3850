/** Reads the JSON of both versions of the List Builder. Its only stats are Might, Will, Fate and Wounds. */
import { z } from "zod";
import type { ProfileBook } from "../../../formats/armies/profile-book.ts";
import { asName, spelling } from "../../../formats/armies/spelling.ts";
import { looseNumber } from "../../../formats/json.ts";
import { checked } from "../../../formats/unreadable.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import { isAllowed, type Stats } from "./characteristics.ts";
import { isCrew } from "./companions.ts";
import { linesOf, type ListedFigure, type ListEntry, pointsEach, type ReadList } from "./list.ts";
import { isMount, isMountName, upgraded } from "./mounts.ts";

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
  /** The figures that serve an engine, with the one that the unit itself stands for. */
  siege_crew: quantity.nullish().catch(undefined),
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
      num_units: looseNumber.nullish().catch(undefined),
    }),
  ),
});

interface Notes {
  readonly warnings: Phrase[];
  readonly leftOut: string[];
}

const SMALL_WORDS = new Set(["of", "the", "and", "in", "on", "with"]);

export function readListBuilder(json: unknown, tables: Tables, book: ProfileBook): ReadList {
  const notes: Notes = { warnings: [], leftOut: [] };
  // A part with no kept profile has no Move to judge it by, so it is a mount if it was taken and has no Might.
  const isRidden = ({ name, stats }: ListedFigure): boolean => {
    const kept = book.find(name)?.stats;
    return kept ? isMount({ name, stats: { ...kept, ...stats } }, tables) : !stats.might && !isCrew(name);
  };
  const { warbands } = checked(listSchema, json, phrase("stored.army"));
  const groups = warbands.map(({ hero, units }) =>
    [hero, ...(units ?? [])].flatMap((unit, index) =>
      unit ? entriesOf(unit, index === 0, isRidden, notes) : [],
    ),
  );
  const counts = warbands.map(
    ({ meta, num_units, hero }) => (meta?.units ?? num_units ?? NaN) + (hero ? 1 : 0),
  );
  return {
    lines: linesOf(groups, notes.leftOut),
    points: warbands.reduce((sum, { meta, points }) => sum + (meta?.points ?? points ?? NaN), 0) || undefined,
    figures: counts.reduce((sum, count) => sum + count, 0) || undefined,
    figuresBySquad: new Map(counts.map((count, index) => [String(index), count])),
    warnings: notes.warnings,
  };
}

function entriesOf(
  unit: Unit,
  leads: boolean,
  isRidden: (part: ListedFigure) => boolean,
  { warnings, leftOut }: Notes,
): ListEntry[] {
  const name = asName(unit.name ?? "") || nameIn(unit.model_id ?? "");
  const count = unit.quantity ?? 1;
  const taken = (unit.options ?? [])
    .map((option) => ({
      item: option.name ?? option.option ?? String(option.option_id ?? option.id ?? "").replaceAll("_", " "),
      number: option.quantity ?? option.opt_quantity ?? 1,
    }))
    .filter(({ number }) => number > 0);
  const options = taken.map(({ item }) => item).filter((item) => !isCrew(item));
  if (name === "" || count === 0) {
    if (name !== "" || options.length > 0) leftOut.push(name || asName(options.join(", ")));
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
  const mounts = parts.slice(1).filter((part) => (isTaken(part) || isMountName(part.name)) && isRidden(part));
  const mount = mounts.reduce<ListedFigure | undefined>(upgraded, undefined);
  const figures = parts.filter((part) => !mounts.includes(part));
  const all = figures.length > 1 ? figures : [{ name, stats: figures[0]?.stats ?? {} }];
  const own = options.filter(
    (option) => !parts.slice(1).some((part) => spelling(option) === spelling(part.name)),
  );
  const crew = taken.reduce(
    (sum, { item, number }) => sum + (isCrew(item) ? number : 0),
    Math.max(0, (unit.siege_crew ?? 0) - all.length),
  );
  if (crew > 0) own.push(`${crew} Crew`);
  // An engine's line is named after the one who commands it.
  const hasCrew = parts.some(
    (part) => part.name !== name && (parts.length === 1 || part.name.includes(" - ")),
  );
  return all.map((figure, place) => ({
    ...figure,
    count,
    hero: (leads && place === 0) || undefined,
    options: place === 0 ? own : [],
    ...(place === 0 && { mount, hasCrew }),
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
