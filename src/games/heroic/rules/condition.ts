import { z } from "zod";
import { pointSchema } from "../../../rules/geometry/point.ts";

const count = z.int().min(0).max(100);

/** The effects of powers that stay on a figure. */
export const ENCHANTMENTS = ["hold", "compel", "embolden", "terrify"] as const;
export type Enchantment = (typeof ENCHANTMENTS)[number];

const spellSchema = z.object({
  effect: z.enum(ENCHANTMENTS),
  /** The caster that keeps it up. With none, it ends with the turn. */
  keptBy: z.string().max(64).nullable(),
});

/** Losses are stored, not what is left, so that a corrected profile takes effect at once. */
export const conditionSchema = z.object({
  woundsLost: count,
  mightSpent: count,
  willSpent: count,
  fateSpent: count,
  prone: z.boolean(),
  /** H28: a standing order to shield instead of striking. */
  shielding: z.boolean(),
  /** H11: a standing order to defend any barrier that it touches. */
  defends: z.boolean().default(true),
  /** H6, H8: where it stood when the enemy began to move, if a power has moved it since. */
  pushedFrom: pointSchema.nullable().default(null),
  /** H30: it came up to a barrier that an enemy already held. */
  assaulting: z.boolean(),
  spells: z.array(spellSchema).max(50).readonly(),

  /** Where its move began, once it has begun. */
  start: pointSchema.nullable(),
  moved: z.number().min(0),
  /** Its move is over. */
  stopped: z.boolean(),
  charged: z.boolean(),
  /** H35, H36: it has passed this turn's test, or was spared it. */
  steady: z.boolean(),
  hasCast: z.boolean(),
  shotsFired: count,
  /** It has fought, or lent its die to a fight. */
  fought: z.boolean(),
  /** H5: it has had its second move from a heroic combat. */
  surged: z.boolean(),
  /** H29: thrown from its mount, it does no more this turn. */
  dazed: z.boolean(),
});

export type Condition = z.infer<typeof conditionSchema>;

export const FRESH_MOVE = { start: null, moved: 0, stopped: false, charged: false } as const;

/** The fields that are reset at the end of each turn. */
export const FRESH_TURN = {
  ...FRESH_MOVE,
  pushedFrom: null,
  steady: false,
  hasCast: false,
  shotsFired: 0,
  fought: false,
  surged: false,
  dazed: false,
} as const;

export const FRESH_CONDITION: Condition = {
  woundsLost: 0,
  mightSpent: 0,
  willSpent: 0,
  fateSpent: 0,
  prone: false,
  shielding: false,
  defends: true,
  assaulting: false,
  spells: [],
  ...FRESH_TURN,
};
