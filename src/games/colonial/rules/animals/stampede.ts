/** C32: a panicked elephant runs straight on, through whoever is in its way. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { figuresAlong, figuresWithin, sideOf } from "../../../../rules/battle/forces.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { TOUCH } from "../../../../rules/geometry/base.ts";
import { Crowd, freeGroundNear } from "../../../../rules/geometry/formation.ts";
import { difficultGroundOn } from "../../../../rules/geometry/ground.ts";
import { marginToEdge, obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, lengthOf, longestPrefix, type Path, startOf } from "../../../../rules/geometry/path.ts";
import { bearing, EPSILON, type Point, sideOfLine, step, within } from "../../../../rules/geometry/point.ts";
import { distanceToSegment, nearestPoint } from "../../../../rules/geometry/segment.ts";
import { abandonThings, moveAlong } from "../../../../rules/things/carrying.ts";
import { thingObstacles } from "../../../../rules/things/obstacles.ts";
import { appear } from "../action.ts";
import { leaveTheTable, TOWARD_EDGE } from "../morale/flight.ts";
import { goesAnywhere, obstaclesTo, slide } from "../movement/slide.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay } from "../state.ts";
import { takeHit } from "../wounds/casualties.ts";
import { SEARCH_RADIUS } from "./dismounting.ts";

/** Runs the elephant away from the cause of its panic, or toward its own edge if none is given. */
export function* stampede(play: ColonialPlay, id: FigureId, cause?: Point): Procedure {
  const { battle } = play;
  const elephant = play.figure(id);
  const direction = cause ? bearing(cause, elephant.at) : TOWARD_EDGE[sideOf(battle, elephant.side).edge];
  const path = stampedePath(battle, elephant, direction);
  const atTheEdge = within(marginToEdge(battle.table, endOf(path)), elephant.base / 2 + TOUCH);
  const leaves = atTheEdge && elephant.condition.nerve === "fleeing";
  appear(play, id);
  if (!leaves && !goesAnywhere(path)) {
    play.setCondition(id, { nerve: "hesitant" });
    play.tell("cornered", { figure: id, rule: "C42" });
    return;
  }

  const trampled = figuresAlong(battle, path, elephant.base / 2).filter(
    (other) =>
      other.id !== id &&
      distanceToSegment(other.at, elephant.at, endOf(path)) < (elephant.base + other.base) / 2 - EPSILON,
  );
  play.tell("stampedes", { figure: id, path, values: { distance: lengthOf(path) }, rule: "C32" });
  play.setCondition(id, { acted: true, pace: "walk" });
  abandonThings(play, id, path);
  slide(play, id, path);
  for (const other of trampled) pushAside(play, other, elephant, path);
  for (const other of trampled) yield* takeHit(play, other.id, [], elephant.at);
  if (leaves) leaveTheTable(play, id, [endOf(path)]);
}

/** A full move in a straight line, which only terrain, a wagon or a gun cuts short. */
function stampedePath(battle: ColonialBattle, mover: ColonialFigure, direction: number): Path {
  const { table, tables } = battle;
  const others = thingObstacles(battle, mover);
  const { rates, woundedShare } = tables.movement;
  const { normal, difficult } = rates.elephant.walk;
  const share = mover.condition.wounds > 0 ? woundedShare : 1;
  return longestPrefix([mover.at, step(mover.at, direction, normal * share)], (path) => {
    const allowed = difficultGroundOn(table, path).area ? (difficult ?? 0) : normal;
    return within(lengthOf(path), allowed * share) && !obstruction({ table, mover, path, others });
  });
}

function pushAside(play: ColonialPlay, figure: ColonialFigure, elephant: ColonialFigure, path: Path): void {
  const { battle } = play;
  const [from, to] = [startOf(path), endOf(path)];
  const aside = bearing(from, to) + (sideOfLine(from, to, figure.at) < 0 ? -Math.PI / 2 : Math.PI / 2);
  const pushed = step(
    nearestPoint(figure.at, from, to),
    aside,
    (elephant.base + figure.base) / 2 + 3 * TOUCH,
  );
  // It is never pushed through a wall.
  const stop = longestPrefix(
    [figure.at, pushed],
    (way) => !obstruction({ table: battle.table, mover: figure, path: way, others: [] }),
  );
  const others = obstaclesTo(battle, figure, figuresWithin(battle, figure, SEARCH_RADIUS), 0);
  const at = freeGroundNear(battle.table, { ...figure, at: endOf(stop) }, new Crowd(others));
  play.tell("trampled", { figure: figure.id, path: [figure.at, at], rule: "C32" });
  moveAlong(play, figure.id, [figure.at, at]);
}
