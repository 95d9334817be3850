/** What the campaign map keeps of a squad and of the turn. A squad is one figure there: its banner. */
import { z } from "zod";
import type { Battle } from "../../../../rules/battle/battle.ts";
import type { Figure } from "../../../../rules/battle/figure.ts";
import type { Play } from "../../../../rules/commands/play.ts";
import { troopSchema } from "../../../../rules/battle/schema.ts";
import { pointSchema } from "../../../../rules/geometry/point.ts";
import { colonial } from "../../rules/ruleset.ts";
import type { Tables } from "./tables.ts";

const id = z.string().min(1).max(64);

export const membersSchema = z
  .array(z.object({ troop: troopSchema(colonial), tags: z.array(id).max(20).readonly() }))
  .max(200)
  .readonly();

export const profileSchema = z.object({ members: membersSchema });

export const conditionSchema = z.object({
  /** How much of this turn is spent. Anything over 1 is taken from the following turns. */
  spent: z.number().min(0),
  /** C49: the square that it has begun to enter, and the share of a turn already paid for it. */
  entering: z.object({ square: pointSchema, paid: z.number().positive() }).nullable(),
  /** It is held up by a fall at a ford. */
  fallen: z.boolean(),
  /** The `meeting` of the battle in which it is fighting. */
  table: id.nullable(),
});

export const turnSchema = z.object({ side: id.nullable() });

export type Member = z.infer<typeof membersSchema>[number];
export type Condition = z.infer<typeof conditionSchema>;

export interface Campaign {
  readonly tables: Tables;
  readonly profile: z.infer<typeof profileSchema>;
  readonly condition: Condition;
  readonly turn: z.infer<typeof turnSchema>;
}

export type CampaignMap = Battle<Campaign>;
export type CampaignPlay = Play<Campaign>;
export type Banner = Figure<Campaign>;

export const FRESH: Condition = { spent: 0, entering: null, fallen: false, table: null };
