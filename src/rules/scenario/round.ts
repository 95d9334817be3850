/** The moments at which a scenario's events can happen. */
import type { Play } from "../commands/play.ts";
import type { Procedure } from "../dice/procedure.ts";
import { followHolders } from "../things/carrying.ts";
import { closeRound, endIfDecided, scoreRound } from "../victory/victory.ts";
import { admitWaiting } from "./reserves.ts";
import { runEvents } from "./triggers.ts";

/** Lets things follow their holders, and events happen. It runs after every command. Returns true if the battle goes on. */
export function* catchUp(play: Play): Procedure<boolean> {
  followHolders(play);
  yield* runEvents(play);
  return play.battle.stage === "playing";
}

/** A ruleset runs this as each phase begins. Reserves that have waited come before new ones. Returns true if the battle goes on. */
export function* openPhase(play: Play): Procedure<boolean> {
  yield* admitWaiting(play);
  return yield* catchUp(play);
}

/** Ends the battle if only allies remain. Events come first, since one may name another winner. Returns true if it goes on. */
export function* checkForEnd(play: Play): Procedure<boolean> {
  yield* catchUp(play);
  endIfDecided(play);
  return play.battle.stage === "playing";
}

/** Ends a round, and returns true if another follows. Its events wait until the ruleset has begun its first phase. */
export function* nextRound(play: Play): Procedure<boolean> {
  if (!(yield* catchUp(play))) return false;
  scoreRound(play);
  return (yield* catchUp(play)) && closeRound(play);
}
