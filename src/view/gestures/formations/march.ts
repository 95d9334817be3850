/** Takes figures to their places in play, each by its own legal path. */
import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import { type JudgedMove, judgeMove } from "../../../rules/commands/move.ts";
import { Play } from "../../../rules/commands/play.ts";
import {
  inMarchingOrder,
  isInTheWay,
  type Posting,
  travelOf,
} from "../../../rules/geometry/formations/assignment.ts";
import type { Place } from "../../../rules/geometry/formations/places.ts";
import { barriersCrossed } from "../../../rules/geometry/ground.ts";
import { cutPath, endOf, lengthOf, type Path } from "../../../rules/geometry/path.ts";
import { type Cm, distance, type Point, toward, within } from "../../../rules/geometry/point.ts";
import { SNAP } from "../../../rules/geometry/snap.ts";
import { moveAlong } from "../../../rules/things/carrying.ts";
import { longWayRound } from "../detour.ts";
import type { Drag } from "../drop.ts";
import { fitPath, type MoveOptions } from "../fit.ts";

/** A figure this near its place is in it, and spends no move to get nearer. */
const IN_PLACE: Cm = 0.05;
/** A figure spends no move to gain less than this on a place that it cannot reach. */
const WORTH_GOING: Cm = 0.5;
/** A way round is longer than the straight line, so a figure that is cut off aims at this share of its reach. */
const WAY_ROUND = 0.8;

export function isAt(at: Point, place: Place): boolean {
  return distance(at, place.at) <= IN_PLACE;
}

export function reachAt(battle: Battle, figure: Figure, { ruleset, gait }: MoveOptions): Cm {
  const gaits = ruleset.movement.reach(battle, figure);
  return (gaits.find((each) => each.gait === gait) ?? gaits[0])?.left ?? 0;
}

/** The moves are in the order in which they can be made. A figure that is in its place only turns. */
export function march(battle: Battle, postings: readonly Posting<Figure>[], options: MoveOptions): Drag {
  const play = new Play(battle);
  const away = postings.filter(({ figure, place }) => !isAt(figure.at, place));
  const isInReach = (posting: Posting<Figure>): boolean =>
    within(travelOf(posting), reachAt(battle, posting.figure, options));
  // Those who cannot arrive go last, or they would stop in the way of those who can.
  const going = [away.filter(isInReach), away.filter((each) => !isInReach(each))].flatMap(inMarchingOrder);
  const waiting = new Set(going);
  const made: { move: JudgedMove; place: Place }[] = [];
  // One that is held up by a figure that has yet to go tries again after it.
  for (const mayWait of [true, true, false]) {
    for (const posting of going.filter((each) => waiting.has(each))) {
      const { figure, place } = posting;
      const move = moveToward(play.battle, figure, place, options);
      const isHeldUp = (): boolean =>
        [...waiting].some((other) => other !== posting && isInTheWay(other.figure, posting));
      if (mayWait && !(move && isAt(endOf(move.path), place)) && isHeldUp()) continue;
      waiting.delete(posting);
      if (!move) continue;
      made.push({ move, place });
      moveAlong(play, figure.id, move.path);
    }
  }
  const moves = made.map(({ move: { figure, path }, place: { facing } }) => ({
    figure,
    through: path.slice(1),
    facing,
  }));
  const turns = postings
    .filter(({ figure, place }) => isAt(figure.at, place) && figure.facing !== place.facing)
    .map(({ figure: { id, at }, place: { facing } }) => ({ figure: id, through: [at], facing }));
  return {
    command: { type: "move", moves: [...moves, ...turns], ...(options.gait && { gait: options.gait }) },
    moves: made.map(({ move }) => move),
    refusal: undefined,
  };
}

/** The legal move that ends nearest the place. It is never a charge. */
function moveToward(
  battle: Battle,
  figure: Figure,
  place: Place,
  options: MoveOptions,
): JudgedMove | undefined {
  const judged = (path: Path): JudgedMove | undefined => {
    const move = judgeMove(
      options.ruleset,
      battle,
      { figure: figure.id, through: path.slice(1) },
      options.gait,
    );
    return move.objections.length + move.contacts.length === 0 ? move : undefined;
  };
  const dropAt = (goal: Point): JudgedMove | undefined => {
    const straight = [figure.at, goal];
    // A drop would snap to a wall or an enemy near the place, so a clear way is taken as it is.
    const clear = barriersCrossed(battle.table, straight).length === 0 ? judged(straight) : undefined;
    if (clear) return clear;
    const { path } = fitPath(battle, figure, straight, { ...options, mayShortenBy: Infinity }, false);
    return judged(path) ?? judged(cutPath(path, Math.max(0, lengthOf(path) - SNAP)));
  };
  const [away, left] = [distance(figure.at, place.at), reachAt(battle, figure, options)];
  const shortBy = (move: JudgedMove | undefined): Cm => (move ? distance(endOf(move.path), place.at) : away);
  const direct = dropAt(toward(figure.at, place.at, Math.min(away, left)));
  if (direct && isAt(endOf(direct.path), place)) return direct;
  // The way round a long wall may first lead away from the place.
  const setOff = longWayRound({ ...options, battle, figure, drop: place.at }) && dropAt(place.at);
  if (setOff && lengthOf(setOff.path) >= WORTH_GOING) return setOff;

  const aim = WAY_ROUND * Math.min(away, left);
  const round = shortBy(direct) > away - aim ? dropAt(toward(figure.at, place.at, aim)) : undefined;
  const best = shortBy(round) < shortBy(direct) ? round : direct;
  return shortBy(best) <= away - WORTH_GOING ? best : undefined;
}
