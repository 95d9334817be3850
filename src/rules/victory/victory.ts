import type { Battle, Result, Side } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isFighter, isInPlay } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import { type Aim, everyAimOf, scoreOf, timesMet } from "./aims.ts";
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
  if (play.battle.stage !== "playing" || !areOneTeam(sidesStanding(play.battle))) return;
  // A round that is cut short is not scored, but an escape must count in the round that it ends.
  scoreRound(play, ({ kind }) => kind === "exit");
  finish(play, "lastStanding");
}

/** Banks what the aims that are scored each round have earned in this one. */
export function scoreRound(play: Play, counts: (aim: Aim) => boolean = () => true): void {
  const { battle, ruleset } = play;
  for (const side of battle.sides) {
    const scored = (aim: Aim): Aim => ({
      ...aim,
      banked: (aim.banked ?? 0) + aim.points * timesMet(battle, side, aim, ruleset?.headcount),
    });
    const aims = side.aims.map((aim) => (aim.eachRound && counts(aim) ? scored(aim) : aim));
    play.setItem("sides", { ...side, aims });
  }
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
  if (
    pointsToWin !== null &&
    contendersIn(battle).some((side) => scoreOf(battle, side, headcount) >= pointsToWin)
  )
    return "points";
  return rounds !== null && battle.round >= rounds ? "rounds" : undefined;
}

/**
 * Ends the battle. An event may name the winner. Otherwise a team with nobody left cannot win: the last team wins if
 * it is alone, and else the most points do, with a tie between enemies a draw. Allies share a win, unless their aims
 * are private and it was won on points or by name.
 */
export function finish(play: Play, cause: Result["reason"], winner?: Side): void {
  const { battle } = play;
  const score = (side: Side): number => scoreOf(battle, side, play.ruleset?.headcount);
  const contenders = contendersIn(battle);
  const reason = cause === "lastStanding" && !areOneTeam(contenders) ? "points" : cause;
  const most = Math.max(...contenders.map(score));
  const best = winner ? [winner] : contenders.filter((side) => score(side) === most);
  const isShared = reason === "lastStanding" || !battle.settings.privateAims;
  const victors = isShared ? withAllies(battle, best) : best;
  const winners = areOneTeam(best) ? victors.map(({ id }) => id) : [];
  const points = Object.fromEntries(battle.sides.map((side) => [side.id, score(side)]));

  play.setBattle({ stage: "over", result: { winners, reason, points } });
  if (winners.length === 0) play.tell("drawn");
  else play.tell("won", { values: { winners: winners.map((side) => ({ side })) } });
}

/** The sides that can still win: their team has a fighter in play or in reserve, or has made an escape. */
function contendersIn(battle: Battle): Side[] {
  const hasEscaped = (side: Side): boolean =>
    battle.figures.some(
      (figure) => figure.side === side.id && figure.presence === "exited" && isFighter(figure),
    ) || everyAimOf(side).some((aim) => aim.kind === "exit" && timesMet(battle, side, aim) > 0);
  return withAllies(battle, [...sidesStanding(battle), ...battle.sides.filter(hasEscaped)]);
}

function withAllies(battle: Battle, sides: readonly Side[]): Side[] {
  return battle.sides.filter(({ team }) => sides.some((side) => side.team === team));
}

function areOneTeam(sides: readonly Side[]): boolean {
  return sides.every(({ team }) => team === sides[0]?.team);
}
