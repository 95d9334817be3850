import { impossible, type Refusal } from "../../rules/commands/refusal.ts";
import type { Sender } from "../../rules/commands/sender.ts";
import { SCRATCH_ID } from "../data/ids.ts";

/** Foundry's pause blocks players but not GMs. The self-check is exempt, since a new world starts paused. */
export function pauseRefusal(battleId: string, { gm }: Pick<Sender, "gm">): Refusal | undefined {
  return game.paused && !gm && battleId !== SCRATCH_ID ? impossible("paused") : undefined;
}
