/** H9, H10: jumps and climbs along a path. */
import type { Bonus } from "../../../../rules/dice/bonus.ts";
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Procedure } from "../../../../rules/dice/procedure.ts";
import { movedTo, TOUCH } from "../../../../rules/geometry/base.ts";
import { barriersCrossed, type Crossing } from "../../../../rules/geometry/ground.ts";
import { hasRoom } from "../../../../rules/geometry/passage.ts";
import { cutPath, endOf, lengthOf, type Path } from "../../../../rules/geometry/path.ts";
import type { Cm } from "../../../../rules/geometry/point.ts";
import type { Area, Wall } from "../../../../rules/geometry/terrain.ts";
import { basesAlong } from "../../../../rules/things/obstacles.ts";
import { attempt } from "../heroes/might.ts";
import { type HeroPoints, pointsWith } from "../heroes/points.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { isAbove, type WayOver, wayOver } from "./barriers.ts";

export interface Obstacle extends Crossing {
  /** A `drop` is a jump down from an edge that is too high to jump and cannot be climbed. */
  readonly way: Exclude<WayOver, "step"> | "drop";
}

/** Where a move is cut short, and how far the figure falls there. */
export interface Halt {
  readonly obstacle: Obstacle;
  readonly over: boolean;
  readonly drop?: Cm;
}

/** All that a path crosses and cannot simply step over. */
export function barriersOn(battle: HeroicBattle, figure: HeroicFigure, path: Path): Obstacle[] {
  const counts = (wall: Wall): boolean => wayOver(battle, figure, wall) !== "step";
  return barriersCrossed(battle.table, path, counts).map((crossing) => {
    const way = wayOver(battle, figure, crossing.wall) as Obstacle["way"];
    return { ...crossing, way: way === "none" && isDescent(path, crossing) ? "drop" : way };
  });
}

/** The barriers that need a roll or cause a fall. A crate or a ditch is one obstacle, though it has two sides. */
export function obstaclesOn(battle: HeroicBattle, figure: HeroicFigure, path: Path): Obstacle[] {
  const entered = new Set<Area>();
  return barriersOn(battle, figure, path).filter(({ way, wall: { edgeOf } }) => {
    if (way === "none" || way === "ladder") return false;
    return !edgeOf?.obstacle || (!entered.delete(edgeOf) && entered.add(edgeOf).has(edgeOf));
  });
}

function isDescent(path: Path, { wall, along }: Crossing): boolean {
  return isAbove(wall, endOf(cutPath(path, along - TOUCH)));
}

/** Rolls for each obstacle in turn, until one ends the move. */
export function* crossObstacles(
  battle: HeroicBattle,
  path: Path,
  obstacles: readonly Obstacle[],
  hero: HeroPoints,
  bonus?: Bonus,
): Procedure<Halt | undefined> {
  for (const obstacle of obstacles) {
    if (obstacle.way === "drop") return { obstacle, over: true, drop: obstacle.wall.height };
    const outcome = yield* rollToCross(battle, obstacle.way, hero, bonus);
    if (outcome === "slips") return { obstacle, over: isDescent(path, obstacle), drop: obstacle.wall.height };
    if (outcome !== "goesOn") return { obstacle, over: outcome === "getsOver" };
  }
  return undefined;
}

export function rollToCross(
  battle: HeroicBattle,
  way: Obstacle["way"],
  hero: HeroPoints,
  bonus?: Bonus,
): Procedure<"goesOn" | "getsOver" | "balks" | "slips"> {
  const { crosses, goesOn } = battle.tables.obstacles;
  const failure = way === "jump" ? "balks" : "slips";
  return attempt(hero, {
    reason: way,
    rule: "H10",
    bonus,
    needs: crosses,
    read: (total) => (total >= goesOn ? "goesOn" : total >= crosses ? "getsOver" : failure),
  });
}

export function chancesOver(
  battle: HeroicBattle,
  path: Path,
  obstacles: readonly Obstacle[],
  bonus?: Bonus,
): { over: number; allTheWay: number; fall: number } {
  const outcomes = outcomesOf(() => crossObstacles(battle, path, obstacles, pointsWith(), bonus));
  return {
    over: chanceOf(
      outcomes,
      (halt) => !halt || (halt.obstacle === obstacles.at(-1) && halt.over && !halt.drop),
    ),
    allTheWay: chanceOf(outcomes, (halt) => !halt),
    fall: chanceOf(outcomes, (halt) => halt?.drop !== undefined),
  };
}

/** The path as far as the nearest place with room for the base, looking on or back from `along`. */
export function stopNear(
  battle: HeroicBattle,
  figure: HeroicFigure,
  path: Path,
  along: Cm,
  onward: boolean,
): Path {
  const others = basesAlong(battle, figure, path);
  const whole = lengthOf(path);
  // Finer than a touch, so that a figure stopped at a barrier stands against it.
  const stride = TOUCH / (onward ? 2 : -2);
  for (let length = along; length > 0 && length < whole; length += stride) {
    const start = cutPath(path, length);
    if (hasRoom(battle.table, movedTo(figure, endOf(start)), others)) return start;
  }
  return cutPath(path, onward ? whole : 0);
}
