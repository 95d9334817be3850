/** The shape of the map's tables. Their values, each with its origin, are in `seeds/campaign/tables.json`. */
import { z } from "zod";
import { colonial } from "../../rules/ruleset.ts";
import { tablesShape } from "../../rules/tables.ts";

/** The rows and the columns of C48. */
export const GOINGS = ["road", "hillRoad", "hill", "flat", "ford"] as const;
const MARCHERS = ["horses", "europeans", "natives"] as const;

/** Squares a turn, or null where they may not go. */
const rate = z.number().min(0.1).max(20).nullable();

export const tablesSchema = z.strictObject({
  rates: z.record(z.enum(GOINGS), z.record(z.enum(MARCHERS), rate)),
  ford: z.strictObject({ heldTurns: z.int().min(0).max(9) }),
  falls: tablesShape.shape.movement.shape.falls,
  meeting: z.strictObject({
    /** In squares. */
    within: z.number().min(1).max(50),
    /** How many squares of ground a table has around the squads. */
    margin: z.int().min(1).max(10),
    rounds: z.int().min(1).max(100),
  }),
  /** The tables that its squads and its battles use. A map that has none uses its host's house rules. */
  battles: colonial.schemas.tables.optional(),
});

export type Tables = z.infer<typeof tablesSchema>;
export type Going = (typeof GOINGS)[number];
export type Marcher = (typeof MARCHERS)[number];
