/** Something that a scenario makes happen: when its triggers hold, its effects follow. */
import { z } from "zod";
import { type Group, triggersSchema } from "../conditions/condition.ts";
import { areaSchema, DOOR_STATES, EDGES, WALL_KINDS } from "../geometry/terrain.ts";
import { aimSchema } from "../victory/aims.ts";
import { weatherSchema } from "./weather.ts";

const id = z.string().min(1).max(64);

const eventEffectSchema = z.discriminatedUnion("kind", [
  /** The squad is in reserve from the beginning of the battle until then. */
  z.object({ kind: z.literal("arrive"), squad: id, edge: z.enum(EDGES) }),
  /** With no side, to everyone. */
  z.object({ kind: z.literal("message"), side: id.nullable(), text: z.string().max(2000) }),
  z.object({ kind: z.literal("aim"), side: id, replaces: z.boolean(), aim: aimSchema }),
  z.object({ kind: z.literal("conditions"), conditions: weatherSchema }),
  /** An area gets other ground, or a wall is of another kind, or a door in another state, or any is `removed`. */
  z.object({
    kind: z.literal("terrain"),
    piece: id,
    /** The other pieces of a wall that has been cut, and the openings in it. */
    rest: z.array(id).max(1000).readonly().optional(),
    becomes: z.enum([...areaSchema.shape.ground.options, ...WALL_KINDS, ...DOOR_STATES, "removed"]),
  }),
  /** With no winner named, points decide. */
  z.object({ kind: z.literal("end"), winner: id.nullable() }),
]);

export const eventSchema = z.object({
  id,
  name: z.string().max(200),
  join: z.enum(["and", "or"]).default("and"),
  triggers: triggersSchema,
  effects: z.array(eventEffectSchema).max(10).readonly(),
  repeats: z.boolean().default(false),
  /** Run-time state: the counts of its triggers while they hold, and the round in which its die was last rolled. */
  happened: z.string().max(10_000).nullable().default(null),
  rolledIn: z.int().min(0).default(0),
});

export type ScenarioEvent = z.infer<typeof eventSchema>;
export type EventEffect = ScenarioEvent["effects"][number];

/** An event's triggers as one condition. */
export function conditionOf({ join, triggers }: ScenarioEvent): Group {
  return { kind: join === "and" ? "all" : "any", not: false, of: triggers };
}
