import type { Battle, Result, Side } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isFighter, isInPlay } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { scoreOf, withRoundScored } from "./aims.ts";
import type { Headcount } from "./tally.ts";

export function sidesStanding(battle: Battle): Side[] {
  const stands = (figure: Figure): boolean =>
    isFighter(figure) && (isInPlay(figure) || figure.presence === "reserve");
  return battle.sides.filter(({ id }) =>
    battle.squads.some((squad) => squad.side === id && squadIn(battle.figures, squad.id).some(stands)),
  );
}

/** C2: a battle ends at once when only allies remain. */
export function endIfDecided(play: Play): void {
  if (play.battle.stage === "playing" && areOneTeam(sidesStanding(play.battle))) finish(play, "lastStanding");
}

/** Banks what the aims that are scored each round have earned in this one. */
export function scoreRound(play: Play): void {
  const headcount = play.ruleset?.headcount;
  for (const side of play.battle.sides) play.setItem("sides", withRoundScored(play.battle, side, headcount));
}

/** C2: closes a round that has been scored, and begins the next unless the battle ends there. Returns true if it goes on. */
export function closeRound(play: Play): boolean {
  const ending = endingOf(play.battle, play.ruleset?.headcount);
  if (ending) finish(play, ending);
  else play.setBattle({ round: play.battle.round + 1 });
  return !ending;
}

/** Why the battle would end if this round did, if it would. */
export function endingOf<R extends RulesetTypes>(
  battle: Battle<R>,
  headcount?: Headcount<R>,
): Result["reason"] | undefined {
  const { rounds, pointsToWin } = battle.settings;
  if (areOneTeam(sidesStanding(battle))) return "lastStanding";
  if (pointsToWin !== null && battle.sides.some((side) => scoreOf(battle, side, headcount) >= pointsToWin))
    return "points";
  return rounds !== null && battle.round >= rounds ? "rounds" : undefined;
}

/**
 * The last team standing wins, unless others left by an edge. Otherwise the most points do, and a tie between enemies is a draw.
 * Allies share a win on points, unless their aims are private, and so their own.
 */
export function finish(play: Play, cause: Result["reason"], winner?: Side): void {
  const { battle } = play;
  const reason =
    cause === "lastStanding" && battle.figures.some(({ presence }) => presence === "exited")
      ? "points"
      : cause;
  const points = Object.fromEntries(
    battle.sides.map((side) => [side.id, scoreOf(battle, side, play.ruleset?.headcount)]),
  );
  const most = Math.max(...Object.values(points));
  const best = winner
    ? [winner]
    : reason === "lastStanding"
      ? sidesStanding(battle)
      : battle.sides.filter(({ id }) => points[id] === most);
  const isShared = reason === "lastStanding" || !battle.settings.privateAims;
  const victors = isShared ? battle.sides.filter(({ team }) => team === best[0]?.team) : best;
  const winners = areOneTeam(best) ? victors.map(({ id }) => id) : [];

  play.setBattle({ stage: "over", result: { winners, reason, points } });
  if (winners.length === 0) play.tell("drawn");
  else play.tell("won", { values: { winners: winners.map((side) => ({ side })) } });
}

function areOneTeam(sides: readonly Side[]): boolean {
  return sides.every(({ team }) => team === sides[0]?.team);
}
