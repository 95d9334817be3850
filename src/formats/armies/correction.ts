import { z } from "zod";
import type { Name, Phrase } from "../../rules/phrase.ts";
import { LIMITS } from "../limits.ts";

/** What a player has changed in one line of an army. Whatever is absent stays as it was read. */
export const correctionSchema = z.object({
  isFigure: z.boolean().optional(),
  /** The key of a squad. A key that no line has makes a new one. */
  squad: z.string().optional(),
  count: z.int().min(1).max(LIMITS.figures).optional(),
  name: z.string().min(1).max(200).optional(),
  /** The ids that are chosen, by column. */
  picks: z.record(z.string(), z.array(z.string()).readonly().optional()).optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

export interface Offer {
  readonly id: string;
  readonly name: Name;
}

/** A part of a figure that is picked from a list, such as its weapons. */
export interface Picked {
  readonly column: string;
  readonly offers: readonly Offer[];
  readonly chosen: readonly string[];
  readonly takes: "one" | "oneOrNone" | "several";
  /** Names a value that is none of the offers. */
  readonly doubt?: Phrase | undefined;
}
