import { z } from "zod";

const id = z.string().min(1).max(64);
const ids = z.array(id).readonly();

export const turnSchema = z.object({
  phase: z.enum(["move", "shoot", "fight"]),
  /** H3: heroic actions come first, then the side with the initiative, then the other. */
  step: z.enum(["heroic", "first", "second"]),
  initiative: id.nullable(),
  /** H35: the sides that began this turn at or past their break point. */
  broken: ids,
  /** H4: the heroes whose called actions are still to come, and the side that picks the next. */
  calls: ids,
  picker: id.nullable(),
  /** The heroic action under way, and all who may take part in it. */
  heroic: z.object({ hero: id, party: ids }).nullable(),
  /** H23: who is set against whom in the fights still to come. */
  pairs: z.array(z.tuple([id, id]).readonly()).readonly(),
});

export type Turn = z.infer<typeof turnSchema>;
export type Phase = Turn["phase"];

export const BEFORE_BATTLE: Turn = {
  phase: "move",
  step: "heroic",
  initiative: null,
  broken: [],
  calls: [],
  picker: null,
  heroic: null,
  pairs: [],
};
