/** Finds routes round the obstacles between a figure and a drop point. None of them needs a dice roll. */
import type { Path } from "../../rules/geometry/path.ts";
import { discAbout } from "../../opponent/move-finder.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { figuresWithin } from "../../rules/battle/forces.ts";
import { gap } from "../../rules/geometry/base.ts";
import { difficultGroundOn } from "../../rules/geometry/ground.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import { BY_LENGTH } from "../../rules/ways/going.ts";
import { findWay } from "../../rules/ways/way.ts";
import { thingObstacles } from "../../rules/things/obstacles.ts";
import { reachOf, pathsTo } from "./reach.ts";
import type { MoveOptions } from "./fit.ts";

export function* detoursTo(
  battle: Battle,
  figure: Figure,
  drop: Point,
  { ruleset, gait }: MoveOptions,
  alone: boolean,
): Iterable<Path> {
  const gaits = ruleset.movement.reach(battle, figure);
  const reach = gaits.find((each) => each.gait === gait) ?? gaits[0];
  if (!reach || distance(figure.at, drop) > reach.left) return;
  const zones = ruleset.movement
    .zones(battle, figure)
    .map(discAbout)
    .filter((zone) => gap(figure, zone) >= 0);
  const request = {
    mover: figure,
    others: [...zones, ...figuresWithin(battle, figure, reach.left), ...thingObstacles(battle, figure)],
    goals: [drop],
    limit: reach.left,
  };
  const shortest = findWay({ ...request, table: battle.table });
  if (shortest) yield shortest;
  if (shortest && difficultGroundOn(battle.table, shortest).length > 0) {
    const easiest = findWay({ ...request, table: battle.table, costs: { ...BY_LENGTH, rough: Infinity } });
    if (easiest) yield easiest;
  }
  // Every point of the drawn reach must be reachable, including by a route that cuts a corner of difficult ground.
  if (alone) yield* pathsTo(reachOf(ruleset, battle, figure, reach), drop);
}
