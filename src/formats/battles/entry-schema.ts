import { z } from "zod";
import type { Pending } from "../../rules/battle/battle.ts";
import { commandSchema } from "../../rules/commands/command.ts";
import type { BattleEvent } from "../../rules/journal/events.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import { LISTS } from "../../rules/battle/lists.ts";
import { DICE } from "../../rules/dice/die.ts";
import type { Question } from "../../rules/dice/question.ts";
import { pointSchema } from "../../rules/geometry/point.ts";
import type { Phrase, Value } from "../../rules/phrase.ts";

const id = z.string().min(1).max(64);
const key = z.string().max(200);
const die = z.enum(Object.values(DICE).map((each) => each.id));
const faces = z.array(z.int().min(0).max(9)).min(1).max(1000);
const fields = z.record(z.string(), z.unknown());

const valueSchema: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.string(),
    z.number(),
    z.array(valueSchema),
    phraseSchema,
    z.object({ chance: z.number() }),
    z.object({ figure: id }),
    z.object({ squad: id }),
    z.object({ side: id }),
  ]),
);
const values = z.record(z.string(), valueSchema);
export const phraseSchema: z.ZodType<Phrase> = z.object({ key, values: values.optional() });

const asking = z.object({ prompt: phraseSchema, side: id.optional(), figure: id.optional() });
const optionSchema = z.object({
  id: z.string(),
  label: phraseSchema,
  figures: z.array(id).optional(),
  at: pointSchema.optional(),
  odds: z.array(z.object({ of: key, chance: z.number() })).optional(),
});
const questionSchema: z.ZodType<Question> = z.discriminatedUnion("kind", [
  asking.extend({ kind: z.literal("choice"), options: z.array(optionSchema).min(1), suggested: z.string() }),
  asking.extend({ kind: z.literal("dice"), die, count: z.int().min(1).max(1000) }),
  asking.extend({ kind: z.literal("seal"), least: z.int(), most: z.int().max(1000), suggested: z.int() }),
  asking.extend({ kind: z.literal("reveal"), seal: key }),
]);

export const pendingSchema: z.ZodType<Pending> = z.object({
  command: commandSchema,
  answers: z.array(z.union([z.string(), faces])),
  question: questionSchema,
  step: z.int().min(0),
});

const change = z.object({ type: z.literal("change"), before: fields, after: fields });

const items = z.object({ items: z.array(z.looseObject({ id })) });

export const rolledSchema = z.object({
  type: z.literal("rolled"),
  die,
  reason: key,
  faces,
  modifiers: z.array(z.object({ reason: key, value: z.number(), name: key.optional() })),
  total: z.number(),
  best: z.literal(true).optional(),
  rerolls: z.int().positive().optional(),
  needs: z.number().optional(),
  outcome: key.optional(),
  rule: key.optional(),
  figure: id.optional(),
  side: id.optional(),
  target: id.optional(),
  typed: z.literal(true).optional(),
});

export const toldSchema = z.object({
  type: z.literal("told"),
  note: key,
  figure: id.optional(),
  target: id.optional(),
  values: values.optional(),
  rule: key.optional(),
  path: z.array(pointSchema).min(1).optional(),
  secret: z.literal(true).optional(),
  seenBy: z.array(id).optional(),
});

const eventSchema: z.ZodType<BattleEvent> = z.discriminatedUnion("type", [
  z.discriminatedUnion("of", [
    change.extend({ of: z.enum(["battle", "turn"]) }),
    change.extend({ of: z.enum(["squad", "figure", "condition"]), id }),
    change.extend({
      of: z.literal("list"),
      list: z.enum(LISTS),
      index: z.int().min(0),
      before: items,
      after: items,
    }),
  ]),
  rolledSchema,
  toldSchema,
]);

/** The shape of an entry. `EntryCheck` checks it against its battle. */
export const entrySchema: z.ZodType<Entry> = z.object({
  id: key.min(1),
  by: key,
  command: commandSchema,
  events: z.array(eventSchema),
  undoes: z.int().min(0).optional(),
});
