/** What the colonial rules keep of a figure and of the turn. */
import { z } from "zod";
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import type { Play } from "../../../rules/commands/play.ts";
import { pointSchema } from "../../../rules/geometry/point.ts";
import { AREA_LOOKS } from "../../../rules/geometry/terrain.ts";
import { CAUSES, idSchema, seatsSchema, skillSchema, speedSchema, type Tables, TROOPS } from "./tables.ts";

export const GAITS = ["crawl", "drag", "walk", "run", "trot", "gallop"] as const;
export type Gait = (typeof GAITS)[number];
export type Pace = Gait | "halt";

const id = z.string().min(1).max(64);
const count = z.int().min(0).max(99);
const pace = z.enum(["halt", ...GAITS]);

export const profileSchema = z.object({
  troops: z.enum(TROOPS),
  /** Ids in the tables. It starts with the first in hand. */
  weapons: z.array(idSchema).max(6).readonly(),
  blade: idSchema.nullable(),
  shield: z.boolean(),
  skill: skillSchema,
  speed: speedSchema,
  /** How many an animal carries. */
  seats: seatsSchema.default(0),
});

/** C11: the drags of one move, taken together. */
const strideSchema = z.object({
  gait: z.enum(GAITS),
  used: z.number().min(0),
  /** The difficult ground that it has met, if any. */
  ground: z.enum(AREA_LOOKS).nullable(),
});

export const conditionSchema = z.object({
  /** Serious wounds. */
  wounds: count,
  /** How many of its own moves it has still to miss. */
  stunned: count,
  prone: z.boolean(),
  nerve: z.enum(["steady", "hesitant", "fleeing"]),
  /** Null for the first of its weapons. */
  inHand: idSchema.nullable(),
  /** Shots fired from each weapon since it was loaded. */
  fired: z.record(idSchema, count),
  reloadPoints: count,
  bladeDrawn: z.boolean(),
  /** How it went in its latest move, and in the one before the move now being made. */
  pace,
  formerPace: pace,
  /** The way that it last went, in radians. */
  heading: z.number().nullable(),
  /** The animal that it drags or leads. */
  leads: id.nullable(),
  /** C37: it was charged, and no melee roll has been made yet. */
  mayFirePointBlank: z.boolean(),
  /** C20: it came up to a wall or a way up that an enemy blocks, and has not moved since. */
  assaulting: z.boolean().default(false),

  // The fields below are reset for each move.
  stride: strideSchema.nullable(),
  /** Its move is spent. */
  acted: z.boolean(),
  did: z.array(z.enum(["charge", "lancePass", "throw", "reload", "appear"])).readonly(),
  /** It has been stunned, hesitant or fleeing since its move began, and has got no worse. */
  wholeMove: z.boolean(),
});

export const turnSchema = z.object({
  /** Whose move it is. */
  sides: z.array(id).readonly(),
  /** By squad. */
  orders: z.record(id, z.object({ rolled: count, left: count })),
  /** C9: the moves that each squad has begun since it lost its leader. */
  leaderless: z.record(id, count),
  /** C39: the causes of panic that have yet to be tested. */
  frights: z.array(z.object({ figure: id, cause: z.enum(CAUSES), from: pointSchema })).readonly(),
});

export type Profile = z.infer<typeof profileSchema>;
export type Stride = z.infer<typeof strideSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Turn = z.infer<typeof turnSchema>;

export interface Colonial {
  readonly tables: Tables;
  readonly profile: Profile;
  readonly condition: Condition;
  readonly turn: Turn;
}

export type ColonialBattle = Battle<Colonial>;
export type ColonialFigure = Figure<Colonial>;
export type ColonialPlay = Play<Colonial>;

export const FRESH: Condition = {
  wounds: 0,
  stunned: 0,
  prone: false,
  nerve: "steady",
  inHand: null,
  fired: {},
  reloadPoints: 0,
  bladeDrawn: false,
  pace: "halt",
  formerPace: "halt",
  heading: null,
  leads: null,
  mayFirePointBlank: false,
  assaulting: false,
  stride: null,
  acted: false,
  did: [],
  wholeMove: false,
};

export const BEFORE_THE_BATTLE: Turn = { sides: [], orders: {}, leaderless: {}, frights: [] };
