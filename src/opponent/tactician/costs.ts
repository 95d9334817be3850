/** What hurdles cost a figure on its way to a goal, and those that it will not take. */
import { doorCost } from "../../rules/doors/cost.ts";
import { isClosed, isDoor } from "../../rules/doors/door.ts";
import { bearing, type Point, step } from "../../rules/geometry/point.ts";
import { standingWalls, type Table, type Wall } from "../../rules/geometry/terrain.ts";
import { type Costs, hasFaces, type Hurdle, overManyMoves } from "../../rules/ways/going.ts";
import { isDrop } from "../hurdles.ts";
import type { Goal } from "./mission.ts";
import type { Situation } from "./situation.ts";

/** The most danger that a figure runs for a goal that it can do without. It allows a climb, but no deadly drop. */
const NEEDLESS_DANGER = 0.15;
/** A drop that can hurt counts as at least this dangerous, so that even a tough figure takes the stairs. */
const LEAST_FOR_A_LEAP = 0.3;

const doorCache = new WeakMap<Table, readonly Wall[]>();

function closedDoorsOn(table: Table): readonly Wall[] {
  const doors =
    doorCache.get(table) ?? standingWalls(table).filter((wall) => isDoor(wall) && isClosed(wall.door));
  doorCache.set(table, doors);
  return doors;
}

/** Without need, a figure neither risks a bad fall nor lifts the bar that keeps its enemies out. */
export function costsFor({ ruleset, battle, figure, going }: Situation, goal: Goal): Costs {
  const isNeeded = !goal.isOptional;
  const through = (door: Wall, isFromLeft: boolean): Hurdle | undefined => {
    const cost = doorCost(ruleset, battle, figure, door, pointBeside(door, isFromLeft));
    return cost && (isNeeded || goal.isSally || cost.action !== "unbarDoor")
      ? { length: cost.length, delay: cost.tries, danger: 0, isSeparate: true }
      : undefined;
  };
  const doors = (): string =>
    JSON.stringify(closedDoorsOn(battle.table).map((door) => [through(door, true), through(door, false)]));
  return overManyMoves({
    ...going,
    name: () => `${going.name()} ${doors()} ${String(isNeeded && hasFaces(battle.table))}`,
    hurdle(wall, isFromLeft) {
      if (wall.door) return through(wall, isFromLeft);
      const hurdle = going.hurdle(wall, isFromLeft);
      if (!hurdle) return undefined;
      const isLeap = isDrop({ hurdle }) && hurdle.danger > 0;
      const danger = isLeap ? Math.max(LEAST_FOR_A_LEAP, hurdle.danger) : hurdle.danger;
      return isNeeded || danger <= NEEDLESS_DANGER ? { ...hurdle, danger } : undefined;
    },
  });
}

function pointBeside({ from, to }: Wall, isLeft: boolean): Point {
  return step(from, bearing(from, to) + ((isLeft ? -1 : 1) * Math.PI) / 2, 1);
}
