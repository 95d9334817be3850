/** Something that a scenario makes happen: when its triggers hold, its effects follow. */
import { z } from "zod";
import { areaSchema, EDGES, WALL_KINDS } from "../geometry/terrain.ts";
import { aimSchema } from "../victory/aims.ts";
import { weatherSchema } from "./weather.ts";

const id = z.string().min(1).max(64);
const not = z.boolean().default(false);

const triggerSchema = z.discriminatedUnion("kind", [
  /** From this round on. An event that repeats then comes each round. */
  z.object({ kind: z.literal("round"), not, round: z.int().min(1).max(1000) }),
  /** One of the ruleset's phases is under way. */
  z.object({ kind: z.literal("phase"), not, phase: id }),
  /** A figure or a thing with this tag, or the figure with this id, is lost. */
  z.object({ kind: z.literal("falls"), not, who: id }),
  /** A squad has lost half its fighters. */
  z.object({ kind: z.literal("breaks"), not, squad: id }),
  /** With no side, anybody. */
  z.object({ kind: z.literal("enters"), not, side: id.nullable(), place: id }),
  z.object({ kind: z.literal("holds"), not, side: id, place: id }),
  z.object({ kind: z.literal("points"), not, side: id, points: z.number().min(-1000).max(1000) }),
  /** A D6, rolled at most once a round, and only when the other triggers leave it to decide. */
  z.object({ kind: z.literal("die"), not, needs: z.int().min(1).max(6) }),
]);

const eventEffectSchema = z.discriminatedUnion("kind", [
  /** The squad is in reserve from the beginning of the battle until then. */
  z.object({ kind: z.literal("arrive"), squad: id, edge: z.enum(EDGES) }),
  /** With no side, to everyone. */
  z.object({ kind: z.literal("message"), side: id.nullable(), text: z.string().max(2000) }),
  z.object({ kind: z.literal("aim"), side: id, replaces: z.boolean(), aim: aimSchema }),
  z.object({ kind: z.literal("conditions"), conditions: weatherSchema }),
  /** An area gets other ground, or a wall is of another kind, or either is `removed`. */
  z.object({
    kind: z.literal("terrain"),
    piece: id,
    becomes: z.enum([...areaSchema.shape.ground.options, ...WALL_KINDS, "removed"]),
  }),
  /** With no winner named, points decide. */
  z.object({ kind: z.literal("end"), winner: id.nullable() }),
]);

export const eventSchema = z.object({
  id,
  name: z.string().max(200),
  join: z.enum(["and", "or"]).default("and"),
  triggers: z.array(triggerSchema).max(10).readonly(),
  effects: z.array(eventEffectSchema).max(10).readonly(),
  repeats: z.boolean().default(false),
  /** Run-time state: a key for the occasion on which it last happened, and the round in which its die was last rolled. */
  happened: z.string().max(2000).nullable().default(null),
  rolledIn: z.int().min(0).default(0),
});

export type ScenarioEvent = z.infer<typeof eventSchema>;
export type Trigger = ScenarioEvent["triggers"][number];
export type EventEffect = ScenarioEvent["effects"][number];
