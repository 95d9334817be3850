import { callPublicHooks } from "../api/hooks.ts";
import { dismissCharacterPrompt } from "../applications/character-prompt.ts";
import { followHand } from "../canvas/follow-hand.ts";
import { readRecord } from "../documents/seats.ts";
import { refreshStatuses } from "../documents/statuses.ts";
import { watch } from "../changes.ts";
import { awaitOutcomes } from "../socket/send-command.ts";
import { hand } from "../session.ts";

/** The world's documents exist by now, and the canvas is yet to be drawn. */
export function setup(): void {
  watch(refreshStatuses);
  watch(callPublicHooks);
  awaitOutcomes();
  dismissCharacterPrompt();
  hand.watch(followHand);
  for (const record of game.journal) readRecord(record);
}
