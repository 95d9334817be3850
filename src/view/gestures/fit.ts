/** Adjusts a dragged path to what the player intended: base contact, the foot of a wall, or the limit of the move. */
import { MoveFinder } from "../../opponent/move-finder.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { areEnemies, figureOf, figuresAlong } from "../../rules/battle/forces.ts";
import type { CommandOf } from "../../rules/commands/command.ts";
import { Play } from "../../rules/commands/play.ts";
import { barriersCrossed } from "../../rules/geometry/ground.ts";
import { cutPath, endOf, lengthOf, longestPrefix, type Path } from "../../rules/geometry/path.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import { droppedNear, pathJustOver, pathsToContact, pathToBarrier, SNAP } from "../../rules/geometry/snap.ts";
import type { MovePlan, Ruleset } from "../../rules/ruleset/ruleset.ts";
import { moveAlong } from "../../rules/things/carrying.ts";
import { isNoRiskier, levelWays, longWayRound, wayInRegion } from "./detour.ts";

export type Moves = CommandOf<"move">["moves"];

/** A drag that overshoots by no more than this stops at the limit instead of being refused. */
export const OVERSHOOT_TOLERANCE: Cm = 1.5;

const SNAP_TO_FRIEND: Cm = 0.3;
const PRECISION: Cm = 0.01;

export interface MoveOptions {
  readonly ruleset: Ruleset;
  readonly gait: string | undefined;
  /** How much may be cut from the end of each path to make it legal. */
  readonly mayShortenBy: Cm;
}

/** Fits a group's paths from front to back, so that figures behind can use the space that those in front vacate. */
export function fitMoves(battle: Battle, moves: Moves, options: MoveOptions): Moves {
  const advance = ({ figure, through }: Moves[number]): number => {
    const [from, to] = [figureOf(battle, figure).at, endOf(through)];
    return from.x * (to.x - from.x) + from.y * (to.y - from.y);
  };
  const play = new Play(battle);
  const fitted = new Map<string, Path>();
  for (const { figure: id, through } of moves.toSorted((a, b) => advance(b) - advance(a))) {
    const figure = play.figure(id);
    const { path, legal } = fitPath(
      moves.length > 1 ? play.battle : battle,
      figure,
      [figure.at, ...through],
      options,
      moves.length === 1,
    );
    fitted.set(id, path.slice(1));
    if (legal && moves.length > 1) moveAlong(play, id, path);
  }
  return moves.map(({ figure, through }) => ({ figure, through: fitted.get(figure) ?? through }));
}

export function fitPath(
  battle: Battle,
  figure: Figure,
  path: Path,
  options: MoveOptions,
  alone: boolean,
): { path: Path; legal: boolean } {
  const { ruleset, gait, mayShortenBy } = options;
  const plan = (each: Path): MovePlan => ruleset.movement.plan(battle, figure, each, gait);
  const isLegal = (each: Path | undefined): boolean =>
    each !== undefined && plan(each).objections.length === 0;

  if (ruleset.movement.steer) {
    let steps = ruleset.movement.steer(battle, figure, path);
    while (mayShortenBy > OVERSHOOT_TOLERANCE && steps.length > 2 && !isLegal(steps))
      steps = steps.slice(0, -1);
    return { path: steps, legal: isLegal(steps) };
  }

  const near = figuresAlong(battle, [endOf(path)], figure.base / 2 + SNAP).filter(
    (other) => other.id !== figure.id,
  );
  const enemy = droppedNear(
    figure,
    path,
    near.filter((other) => areEnemies(battle, figure, other)),
  );
  const friend = alone && !enemy ? droppedNear(figure, path, near, SNAP_TO_FRIEND) : undefined;
  const detour = { ruleset, gait, battle, figure, drop: endOf(path) };
  const isSafe = (way: Path): boolean => isNoRiskier(detour, way, path);
  const charges = enemy ? pathsToContact(figure, path, enemy).filter(isSafe) : [];
  const toFriend = friend ? pathsToContact(figure, path, friend).slice(0, 1).filter(isSafe) : [];

  const toBarrier = pathToBarrier(battle.table, figure, path);
  const snapped = [...charges, toBarrier, ...toFriend].find(isLegal);
  if (snapped) return { path: snapped, legal: true };
  // A path with waypoints is the player's chosen route, so it is never rerouted.
  const mayReroute = path.length === 2;
  const charge =
    mayReroute && enemy && alone ? new MoveFinder(ruleset, battle, figure).into(enemy)?.path : undefined;
  if (charge && isLegal(charge) && isSafe(charge)) return { path: charge, legal: true };
  const isFree = (way: Path | undefined): boolean =>
    way !== undefined && isLegal(way) && plan(way).contacts.length === 0;
  // A drop beside an enemy that cannot be charged is a move, if it is in the figure's region.
  if (mayReroute && (enemy ? alone : barriersCrossed(battle.table, path).length > 0 || !isLegal(path))) {
    const way =
      (enemy ? undefined : [...levelWays(detour)].find(isFree)) ??
      (alone ? wayInRegion(detour, "level") : undefined);
    if (way && isFree(way)) return { path: way, legal: true };
    const over = alone && (isFree(path) ? path : wayInRegion(detour, "over"));
    if (over && isFree(over) && isSafe(over)) return { path: over, legal: true };
  }
  // An illegal charge is refused with its reason, instead of becoming a move that stops just short.
  if (charges[0] && mayShortenBy <= OVERSHOOT_TOLERANCE) return { path: charges[0], legal: false };

  const round = mayReroute && mayShortenBy > OVERSHOOT_TOLERANCE && longWayRound(detour);
  const setOff = round && stoppedShort(plan(round), isFree, mayShortenBy);
  if (setOff) return { path: setOff, legal: true };

  // A drop on the near side of a barrier never becomes a jump over it.
  const staysThisSide = toBarrier && barriersCrossed(battle.table, toBarrier).length === 0;
  const legal =
    [path, staysThisSide ? undefined : pathJustOver(battle.table, figure, path)].find(isLegal) ??
    stoppedShort(plan(path), isLegal, mayShortenBy);
  if (legal ?? !(mayReroute && alone && !enemy)) return { path: legal ?? path, legal: legal !== undefined };
  // At the edge of the figure's reach, a detour may be shortened a little.
  const [shortDetour] = [...levelWays(detour, OVERSHOOT_TOLERANCE)]
    .flatMap((way) => [stoppedShort(plan(way), isLegal, mayShortenBy) ?? []])
    .filter((way) => way.length > 0);
  return { path: shortDetour ?? path, legal: shortDetour !== undefined };
}

function stoppedShort(
  { path, used, allowance }: MovePlan,
  isLegal: (path: Path) => boolean,
  mayShortenBy: Cm,
): Path | undefined {
  const length = lengthOf(path);
  const shortest = Math.max(PRECISION, length - mayShortenBy);
  if (length <= shortest || !isLegal(cutPath(path, shortest))) return undefined;

  const longest = longestPrefix(path, (start) => lengthOf(start) <= shortest || isLegal(start), PRECISION);
  // Bisection is approximate. If the allowance is what limits the move, the figure should use all of it.
  const exact = cutPath(path, Math.max(0, length - (used - allowance)));
  return Math.abs(lengthOf(exact) - lengthOf(longest)) <= PRECISION && isLegal(exact) ? exact : longest;
}
