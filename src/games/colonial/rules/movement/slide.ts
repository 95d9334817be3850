/** The moves that the system makes for a figure, which go as far as they legally can. */
import type { FigureId } from "../../../../rules/battle/figure.ts";
import { areEnemies, figuresAlong } from "../../../../rules/battle/forces.ts";
import { type Base, movedTo, TOUCH } from "../../../../rules/geometry/base.ts";
import { difficultGroundOn } from "../../../../rules/geometry/ground.ts";
import { obstruction } from "../../../../rules/geometry/passage.ts";
import { endOf, legsOf, lengthOf, longestPrefix, type Path } from "../../../../rules/geometry/path.ts";
import { bearing, type Cm, distance, EPSILON, within } from "../../../../rules/geometry/point.ts";
import { moveAlong } from "../../../../rules/things/carrying.ts";
import { thingObstacles } from "../../../../rules/things/obstacles.ts";
import { spotAlong } from "../hiding/spotting.ts";
import { specials } from "../specials.ts";
import type { ColonialBattle, ColonialFigure, ColonialPlay, Gait } from "../state.ts";
import { movesByItself } from "../status.ts";
import { enemiesMet } from "./climbing.ts";
import { allowanceOf } from "./gaits.ts";

/** Moves a figure to the end of a path, without checking any rule. */
export function slide(play: ColonialPlay, id: FigureId, path: Path): void {
  moveAlong(play, id, path);
  play.setCondition(id, { assaulting: false });
  const leg = legsOf(path).findLast(([from, to]) => distance(from, to) > EPSILON);
  if (leg) play.setCondition(id, { heading: bearing(...leg) });
  spotAlong(play, play.figure(id), path);
}

/** The bases to keep clear of, wagons and guns among them. Enemies are made larger, so that going round one never touches it. */
export function obstaclesTo(
  battle: ColonialBattle,
  mover: ColonialFigure,
  others: readonly ColonialFigure[],
  clearance: Cm = battle.tables.movement.controlZone,
): Base[] {
  const figures = others.map((other) =>
    areEnemies(battle, mover, other) && movesByItself(battle, other)
      ? { id: other.id, at: other.at, base: other.base + 2 * Math.max(clearance, 2 * TOUCH) }
      : other,
  );
  return [...figures, ...thingObstacles(battle, mover)];
}

/** As much of a path as meets no obstacle and ends in contact with no enemy. */
export function clearPrefix(
  battle: ColonialBattle,
  mover: ColonialFigure,
  path: Path,
  clearance: Cm = 0,
): Path {
  const near = figuresAlong(battle, path, mover.base + clearance);
  const others = obstaclesTo(battle, mover, near, clearance);
  const clear = longestPrefix(
    path,
    (start) => !obstruction({ table: battle.table, mover, others, path: start }),
  );
  const endsFree = (start: Path): boolean =>
    !enemiesMet(battle, movedTo(mover, endOf(start))).some((enemy) => movesByItself(battle, enemy));
  return longestPrefix(clear, endsFree);
}

/** As much of a path as the rest of a move at a gait covers. */
function affordablePrefix(battle: ColonialBattle, figure: ColonialFigure, path: Path, gait: Gait): Path {
  const { stride } = figure.condition;
  return longestPrefix(path, (start) => {
    const difficult =
      !!stride?.ground ||
      difficultGroundOn(battle.table, start, specials.ignoredGround(battle, figure)).area !== undefined;
    return within(
      (stride?.used ?? 0) + lengthOf(start) + EPSILON,
      allowanceOf(battle, figure, gait, difficult),
    );
  });
}

export function legalPrefix(battle: ColonialBattle, figure: ColonialFigure, path: Path, gait: Gait): Path {
  const affordable = affordablePrefix(battle, figure, path, gait);
  return clearPrefix(battle, figure, affordable, battle.tables.movement.controlZone);
}

/** A step too short to separate two bases does not count as a move. */
export function goesAnywhere(path: Path): boolean {
  return lengthOf(path) > 2 * TOUCH;
}
