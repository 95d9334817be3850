/** Wagons, guns, prisoners and loot. What a battle and its tables keep of them. */
import { z } from "zod";
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { findFigure } from "../battle/forces.ts";
import { type Cm, cmSchema, pointSchema } from "../geometry/point.ts";
import { areaSchema } from "../geometry/terrain.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

const id = z.string().min(1).max(64);

export const THING_KINDS = ["wagon", "gun", "prisoner", "loot"] as const;
export type ThingKind = (typeof THING_KINDS)[number];

export const THING_SIZES: Readonly<Record<ThingKind, Cm>> = { wagon: 6, gun: 4.5, prisoner: 2.5, loot: 2 };

export const thingSchema = z.object({
  id,
  name: z.string().max(200),
  kind: z.enum(THING_KINDS),
  at: pointSchema,
  base: cmSchema.min(0.5).max(50),
  /** Degrees clockwise from south: the way that it last went. Only the picture turns. */
  facing: z.number().min(0).max(360).default(0),
  /** The side that held it last. */
  side: id.nullable().default(null),
  heldBy: id.nullable().default(null),
  state: z.enum(["table", "destroyed", "exited"]).default("table"),
  /** How far it went in the round `movedIn`, which is the last in which it moved. */
  moved: cmSchema.min(0).default(0),
  movedIn: z.int().min(0).default(0),
  /** For a gun: the round of its last shot. */
  firedIn: z.int().min(0).default(0),
  tags: z.array(id).max(20).readonly().default([]),
});

export type Thing = z.infer<typeof thingSchema>;

const length = cmSchema.min(0).max(1000);
const score = z.int().min(1).max(7);
const handling = z.strictObject({
  /** How far it goes in a move, whoever holds it. */
  pace: length,
  /** How many must be at hand to take it up, or to fire it. */
  crew: z.int().min(1).max(10),
  destroyedOn: score,
  /** A bulky thing is an obstacle, and neither climbs nor jumps. */
  bulky: z.boolean(),
  cover: areaSchema.shape.cover,
  height: length,
});

/** The same table in every ruleset that has things. No source has it, so every value is our default. */
export const thingTablesSchema = z.strictObject({
  reach: length,
  kinds: z.strictObject({ wagon: handling, gun: handling, prisoner: handling, loot: handling }),
  gun: z.strictObject({ range: length, hitsOn: score, blast: length, strength: z.int().min(0).max(10) }),
});

export type ThingTables = z.infer<typeof thingTablesSchema>;

export interface WithThings extends RulesetTypes {
  readonly tables: { readonly things: ThingTables };
}

/** False in a ruleset that has no rules for things. */
export function hasThingTables(battle: Battle): battle is Battle<WithThings> {
  return "things" in battle.tables;
}

/** How much further a thing can go in this round. */
export function paceLeft({ tables, round }: Battle<WithThings>, { kind, moved, movedIn }: Thing): Cm {
  return Math.max(0, tables.things.kinds[kind].pace - (movedIn === round ? moved : 0));
}

export function thingHeldBy({ things }: Battle, figure: Figure): Thing | undefined {
  return things.find(({ heldBy, state }) => heldBy === figure.id && state === "table");
}

export function holderOf<R extends RulesetTypes>(
  battle: Battle<R>,
  { heldBy, state }: Thing,
): Figure<R> | undefined {
  return heldBy === null || state !== "table" ? undefined : findFigure(battle, heldBy);
}
