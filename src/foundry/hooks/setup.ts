import { callPublicHooks } from "../api/hooks.ts";
import { dismissCharacterPrompt } from "../applications/character-prompt.ts";
import { followSession } from "../canvas/follow-session.ts";
import { readRecord } from "../documents/seats.ts";
import { refreshStatuses } from "../documents/statuses.ts";
import { watch } from "../client/changes.ts";
import { listenForOutcomes } from "../socket/send-command.ts";

/** The world's documents exist by now, and the canvas is yet to be drawn. */
export function setup(): void {
  watch(refreshStatuses);
  watch(callPublicHooks);
  listenForOutcomes();
  dismissCharacterPrompt();
  for (const record of game.journal) readRecord(record);
  followSession();
}
