/** What a search must know of one figure's move. */
import type { Battle } from "../battle/battle.ts";
import type { Figure } from "../battle/figure.ts";
import { figuresWithin } from "../battle/forces.ts";
import { boxAt } from "../geometry/nearby.ts";
import { type Cm, type Point, within } from "../geometry/point.ts";
import { distanceToSegment } from "../geometry/segment.ts";
import { areasNear, wallsNear } from "../geometry/terrain-near.ts";
import { isBehindWalls } from "../geometry/zone-walls.ts";
import type { Movement } from "../ruleset/ruleset.ts";
import { thingObstacles } from "../things/obstacles.ts";
import { goingOf } from "./figure-going.ts";
import { type Costs, withinOneMove, withoutHurdles } from "./going.ts";
import { type Obstacle, obstacleAlong } from "./obstacle.ts";
import type { Journey } from "./way.ts";

export interface MoveJourney extends Journey {
  readonly costs: Costs;
  readonly limit: Cm;
  readonly zones: readonly Obstacle[];
}

/** The move can reach whatever any one of its journeys can. */
export interface MoveJourneys {
  /** With no jump or climb. */
  readonly level: readonly [MoveJourney, ...MoveJourney[]];
  /** With them. It is empty if there is none in range. */
  readonly over: readonly MoveJourney[];
}

/** Takes the battle as the mover or the viewer knows it. With no gait, it is a whole move that is yet to begin. */
export function journeysOf(
  movement: Movement,
  battle: Battle,
  mover: Figure,
  { gait, left }: { readonly gait?: string; readonly left: Cm },
): MoveJourneys {
  const { table } = battle;
  const going = goingOf(movement, battle, mover);
  const range = boxAt(mover.at, left + mover.base / 2);
  const others = [...figuresWithin(battle, mover, left), ...thingObstacles(battle, mover)];
  // A figure that stands in a zone may stay as deep in it as it is.
  const zonesNear = (atAnyHeight: boolean): Obstacle[] =>
    movement.zones(battle, mover, atAnyHeight).flatMap(({ at, to = at, radius, walls = [] }) => {
      const room = distanceToSegment(mover.at, at, to) - mover.base / 2;
      if (room - radius >= left) return [];
      const zone = obstacleAlong(at, to, Math.min(radius, room));
      const spares = (from: Point, until: Point): boolean =>
        isBehindWalls(walls, at, radius + mover.base / 2, [from, until]);
      return walls.length > 0 ? { ...zone, spares } : zone;
    });

  const inRough = going.leftInRough?.(gait);
  const isRoughNear = areasNear(table, range).some(
    (area) => area.ground === "difficult" && !going.ignores(area),
  );
  const paying = (costs: Costs, zones: readonly Obstacle[]): MoveJourneys["level"] => {
    const journey = { table, mover, others, zones };
    if (inRough === undefined) return [{ ...journey, costs, limit: left }];
    const through = { ...journey, costs: { ...costs, rough: 1 } };
    if (!isRoughNear || within(left, inRough)) return [{ ...through, limit: left }];
    const round = { ...journey, costs: { ...costs, rough: Infinity }, limit: left };
    return inRough > 0 ? [{ ...through, limit: inRough }, round] : [round];
  };

  const costs = withinOneMove(going);
  const isHurdleNear = wallsNear(table, range).some(
    (wall) => !costs.stepsOver(wall) && costs.crossing(wall, wall.kind === "cliff") < left,
  );
  const [ownLevel, anyLevel] = [zonesNear(false), isHurdleNear ? zonesNear(true) : []];
  // A figure that only jumps barriers stays on its own level, out of the zones of those above and below.
  const overBarriers: Costs = {
    ...costs,
    name: () => `barriers ${costs.name()}`,
    crossing: (wall, isDown) => (wall.kind === "cliff" ? Infinity : costs.crossing(wall, isDown)),
  };
  return {
    level: paying(withoutHurdles(going), ownLevel),
    over: [
      ...(isHurdleNear ? paying(costs, anyLevel) : []),
      ...(anyLevel.length > ownLevel.length ? paying(overBarriers, ownLevel) : []),
    ],
  };
}
