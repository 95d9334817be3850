/** C41, C42: the moves of a figure that falls back or flees. */
import { battleWith } from "../../../../rules/battle/copies.ts";
import { type FigureId, isOnTable } from "../../../../rules/battle/figure.ts";
import { figuresWithin, sideOf } from "../../../../rules/battle/forces.ts";
import { TOUCH } from "../../../../rules/geometry/base.ts";
import { endOf, lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import { bearing, type Cm, distance, type Point, step } from "../../../../rules/geometry/point.ts";
import { findWay } from "../../../../rules/ways/way.ts";
import type { Edge, Table } from "../../../../rules/geometry/terrain.ts";
import { abandonThings } from "../../../../rules/things/carrying.ts";
import { appear } from "../action.ts";
import { allowanceOf, gaitsOf } from "../movement/gaits.ts";
import { goesAnywhere, legalPrefix, obstaclesTo, slide } from "../movement/slide.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay, Gait } from "../state.ts";
import { nearestThreat } from "../status.ts";
import { lose } from "./causes.ts";

export const TOWARD_EDGE: Readonly<Record<Edge, number>> = {
  east: 0,
  south: Math.PI / 2,
  west: Math.PI,
  north: -Math.PI / 2,
};

/** The turns, in radians, that a figure tries when the straight way is barred. */
const SWERVES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5].map((turn) => (turn * Math.PI) / 12);

/** A fleeing figure plans this many moves ahead, and accepts a detour up to this many times as long. */
const [MOVES_AHEAD, LONGEST_DETOUR] = [2, 2.5];
const EXITS_EACH_WAY = 20;

/** A walk away from the nearest enemy. */
export function fallBack(play: ColonialPlay, id: FigureId): void {
  const { battle, figure } = readyToRun(play.battle, play.figure(id));
  const enemy = nearestThreat(battle, figure);
  const away = enemy ? bearing(enemy.at, figure.at) : TOWARD_EDGE[sideOf(battle, figure.side).edge];
  const path = furthestToward(battle, figure, away, "walk");
  if (!startsMove(play, figure, path, "walk")) return;
  play.tell("fallsBack", { figure: id, path, values: { distance: lengthOf(path) }, rule: "C41" });
  slide(play, id, path);
}

/** A move toward its own edge at its best pace. It is lost if it reaches the edge within that move. */
export function flee(play: ColonialPlay, id: FigureId): void {
  const { battle, figure } = readyToRun(play.battle, play.figure(id));
  const { edge } = sideOf(battle, figure.side);
  const ahead =
    MOVES_AHEAD *
    Math.max(0, ...gaitsOf(battle, figure).map((gait) => allowanceOf(battle, figure, gait, false)));
  const { goals, leadOff } = exits(battle.table, figure, edge, ahead);
  const limit = LONGEST_DETOUR * ahead;
  const others = obstaclesTo(battle, figure, figuresWithin(battle, figure, limit));
  const route = findWay({ table: battle.table, mover: figure, others, goals, limit });
  const [best] = gaitsOf(battle, figure)
    .reverse()
    .map((gait) => ({
      gait,
      path: route
        ? legalPrefix(battle, figure, route, gait)
        : furthestToward(battle, figure, TOWARD_EDGE[edge], gait),
    }))
    .sort((a, b) => lengthOf(b.path) - lengthOf(a.path));
  if (!best) return;

  const { gait, path } = best;
  if (isOnTable(figure) && path === route && leadOff) {
    leaveTheTable(play, id, path);
  } else if (startsMove(play, figure, path, gait)) {
    play.tell("runsAway", { figure: id, path, values: { distance: lengthOf(path) }, rule: "C42" });
    slide(play, id, path);
  }
}

export function leaveTheTable(play: ColonialPlay, id: FigureId, path: Path): void {
  abandonThings(play, id, path);
  play.tell("leavesTheTable", { figure: id, path, rule: "C42" });
  slide(play, id, path);
  lose(play, id, "gone", endOf(path));
}

/** The figure as it starts such a move: on its feet, with a whole move before it, and not hindered by what it holds. */
function readyToRun(
  battle: ColonialBattle,
  figure: ColonialFigure,
): { battle: ColonialBattle; figure: ColonialFigure } {
  const { condition } = figure;
  const things = battle.things.filter(({ heldBy }) => heldBy !== figure.id);
  return {
    battle: battleWith(battle, { things }),
    figure: {
      ...figure,
      condition: { ...condition, prone: false, leads: null, stride: null, formerPace: condition.pace },
    },
  };
}

/** Starts the move and returns true. A figure that cannot move stays where it is and becomes hesitant. */
function startsMove(play: ColonialPlay, figure: ColonialFigure, path: Path, gait: Gait): boolean {
  const { id } = figure;
  if (!isOnTable(figure) || !goesAnywhere(path)) {
    play.setCondition(id, { nerve: "hesitant" });
    play.tell("cornered", { figure: id, rule: "C42" });
    return false;
  }
  appear(play, id);
  abandonThings(play, id, path);
  const stride = { gait, used: lengthOf(path), ground: null };
  play.setCondition(id, { prone: false, leads: null, reloadPoints: 0, acted: true, pace: gait, stride });
  return true;
}

/** The straight move that gets furthest in a direction. */
function furthestToward(battle: ColonialBattle, figure: ColonialFigure, direction: number, gait: Gait): Path {
  const whole = allowanceOf(battle, figure, gait, false);
  let best: { path: Path; gain: Cm } = { path: [figure.at], gain: 0 };
  for (const swerve of SWERVES) {
    if (whole * Math.cos(swerve) <= best.gain) break;
    const path = legalPrefix(battle, figure, [figure.at, step(figure.at, direction + swerve, whole)], gait);
    const gain = distance(figure.at, endOf(path)) * Math.cos(swerve);
    if (gain > best.gain) best = { path, gain };
  }
  return best.path;
}

/** Goals along a table edge, or along a line `ahead` if the edge is further. One of them is straight ahead. */
function exits(
  { width, height }: Table,
  { at, base }: ColonialFigure,
  edge: Edge,
  ahead: Cm,
): { goals: Point[]; leadOff: boolean } {
  const margin = base / 2 + TOUCH;
  const across = edge === "north" || edge === "south";
  const [along, from] = across ? [at.x, at.y] : [at.y, at.x];
  const rim = edge === "north" || edge === "west" ? margin : (across ? height : width) - margin;
  const leadOff = Math.abs(rim - from) <= ahead;
  const line = leadOff ? rim : from + Math.sign(rim - from) * ahead;
  const spread = Array.from(
    { length: 2 * EXITS_EACH_WAY + 1 },
    (_, index) => along + (index - EXITS_EACH_WAY) * base,
  );
  return { leadOff, goals: spread.map((each) => (across ? { x: each, y: line } : { x: line, y: each })) };
}
