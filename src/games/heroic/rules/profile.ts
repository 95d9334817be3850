import { z } from "zod";
import { cmSchema } from "../../../rules/geometry/point.ts";

const id = z.string().min(1).max(64);
const ids = z.array(id).max(20).readonly();
const characteristic = z.int().min(1).max(10);
const points = z.int().min(0).max(30);

export const LONGEST_MOVE = 200;

/** What a figure is. Its numbers are its own; its weapons, gear and powers are ids in the rule tables. */
export const profileSchema = z.object({
  move: cmSchema.min(0).max(LONGEST_MOVE),
  fight: characteristic,
  /** The score that it needs to hit. */
  shoot: z.int().min(1).max(6),
  strength: characteristic,
  /** Without its gear: a shield adds to this. */
  defence: characteristic,
  attacks: z.int().min(0).max(10),
  wounds: z.int().min(1).max(30),
  courage: z.int().min(0).max(10),
  might: points,
  will: points,
  fate: points,
  /** In centimetres. A mount's is its height with a rider up. */
  height: cmSchema.positive().max(100),
  shots: z.int().min(1).max(10).default(1),
  weapons: ids.default([]),
  gear: ids.default([]),
  powers: ids.default([]),
  /** H19: one such figure makes its whole side ruthless. */
  ruthless: z.boolean().default(false),
});

export type Profile = z.infer<typeof profileSchema>;
