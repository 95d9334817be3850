import type { Play } from "../commands/play.ts";
import type { Procedure } from "../dice/procedure.ts";
import { followHolders } from "../things/carrying.ts";
import { closeRound, scoreRound } from "../victory/victory.ts";
import { runEvents } from "./triggers.ts";

/** Ends a round and opens the next, with the events that it brings. Returns true if the battle goes on. */
export function* nextRound(play: Play): Procedure<boolean> {
  followHolders(play);
  scoreRound(play);
  if (closeRound(play)) yield* runEvents(play);
  return play.battle.stage === "playing";
}
