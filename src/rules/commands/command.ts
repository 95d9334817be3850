import { z } from "zod";
import { LEVELS } from "../battle/battle.ts";
import { LISTS } from "../battle/lists.ts";
import { pointSchema } from "../geometry/point.ts";
import { beyondLimit, impossible, type Refusal } from "./refusal.ts";

export const MAX_FIGURES = 2000;

const id = z.string().min(1).max(64);
const ids = z.array(id).max(MAX_FIGURES).readonly();
const facing = z.number().min(0).max(360);
const fields = z.record(z.string(), z.unknown());

function forEachFigure<T extends z.ZodRawShape>(
  shape: T,
): z.ZodReadonly<z.ZodArray<z.ZodObject<{ figure: z.ZodString } & T>>> {
  return z
    .array(z.object({ figure: id, ...shape }))
    .min(1)
    .max(MAX_FIGURES)
    .readonly();
}

/** Each figure goes `through` these points in turn, from where it stands, and then turns to any `facing`. Those that cannot go stay behind. */
const move = z.strictObject({
  type: z.literal("move"),
  moves: forEachFigure({
    through: z.array(pointSchema).min(1).max(100).readonly(),
    facing: facing.optional(),
  }),
  gait: id.optional(),
});

/** One of the ruleset's actions, by each of `figures` that can take it. An action of the turn names none. */
const act = z.strictObject({
  type: z.literal("act"),
  action: id,
  figures: ids,
  target: id.optional(),
  /** More targets, which the figures share with the first in turn. */
  spread: ids.optional(),
  option: z.string().max(200).optional(),
});

/** `to` is the waiting question's `step`, so that a late click answers nothing else. */
const answer = z.strictObject({ type: z.literal("answer"), to: z.int().min(0), answer: z.string().max(500) });

/** Places figures without checking the movement rules: deployment, or the GM's free move. */
const place = z.strictObject({
  type: z.literal("place"),
  places: forEachFigure({ at: pointSchema, facing: facing.optional() }),
});

const face = z.strictObject({ type: z.literal("face"), figures: ids, facing });

/** Sets a marker by hand, or toggles it if `on` is left out. With a `value`, it sets the counter of that name. */
const mark = z.strictObject({
  type: z.literal("mark"),
  figure: id,
  others: ids.optional(),
  marker: id,
  on: z.boolean().optional(),
  value: z.int().min(0).optional(),
});

/** Sets some of a figure's fields by hand. `condition` among them may be partial. Here and in `mark`, `others` get the same. */
const set = z.strictObject({ type: z.literal("set"), figure: id, others: ids.optional(), changes: fields });

/**
 * Sets fields of the battle, of its table or settings, or of one item of a list. `was` has the fields as their
 * editor found them. For an item, a null `was` adds it, ahead of the one `before` if any, and a null `set` removes it.
 */
const editSchema = z.discriminatedUnion("of", [
  z.strictObject({ of: z.enum(["battle", "table", "settings"]), was: fields, set: fields }),
  z.strictObject({
    of: z.enum(LISTS),
    id,
    was: fields.nullable(),
    set: fields.nullable(),
    before: id.optional(),
  }),
]);
export type Edit = z.infer<typeof editSchema>;

const edit = z.strictObject({ type: z.literal("edit"), edits: z.array(editSchema).readonly() });

/** Replaces whole parts of a battle. Only old journals hold it: a new one is refused, and `edit` takes its place. */
const amend = z.strictObject({ type: z.literal("amend"), changes: fields });

/** Reports to a campaign map on a battle that was opened from it. The map's rules validate `news`. */
const report = z.strictObject({ type: z.literal("report"), news: fields });

const assign = z.strictObject({
  type: z.literal("assign"),
  squads: ids,
  player: id.nullable().optional(),
  computer: z.boolean().optional(),
  level: z.enum(LEVELS).optional(),
});

/** Draws an army up on a side's edge before the battle. A player may bring one, for their own `player` id. */
const muster = z.strictObject({
  type: z.literal("muster"),
  side: id,
  player: id.nullable(),
  squads: z.array(z.unknown()).min(1).max(200).readonly(),
  /** What the new squads' ids begin with. */
  prefix: z.string().min(1).max(32).optional(),
});

/** The GM's own dice, and the GM's own words, for the log. */
export const freeRollSchema = z.strictObject({
  type: z.literal("roll"),
  die: z.enum(["d6", "d10", "average"]),
  count: z.int().min(1).max(20),
});
export const noteSchema = z.strictObject({ type: z.literal("note"), text: z.string().min(1).max(2000) });

/** `undo` is for players. `rewind` is the GM's undo, which also goes back past dice and turns. */
const plain = z.strictObject({ type: z.enum(["begin", "finish", "undo", "rewind"]) });

export const commandSchema = z.discriminatedUnion("type", [
  move,
  act,
  answer,
  place,
  face,
  mark,
  set,
  edit,
  amend,
  report,
  assign,
  muster,
  freeRollSchema,
  noteSchema,
  plain,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;

/** A command from outside, or why it is none. */
export function readCommand(given: unknown): Command | Refusal {
  const { data, error } = commandSchema.safeParse(given);
  return error ? (beyondLimit(error) ?? impossible("malformed")) : data;
}

export function answerTo({ step }: { readonly step: number }, text: string): CommandOf<"answer"> {
  return { type: "answer", to: step, answer: text };
}
