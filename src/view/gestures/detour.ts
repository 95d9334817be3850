/** The ways round what lies between a figure and a drop. None needs a die. */
import type { Path } from "../../rules/geometry/path.ts";
import { discAbout } from "../../opponent/move-finder.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { figuresWithin } from "../../rules/battle/forces.ts";
import { gap } from "../../rules/geometry/base.ts";
import { difficultGoing } from "../../rules/geometry/ground.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import { findRoute, shunningDifficultGround } from "../../rules/geometry/route.ts";
import { reachOf, waysTo } from "./reach.ts";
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
  const journey = {
    mover: figure,
    others: [...zones, ...figuresWithin(battle, figure, reach.left)],
    goals: [drop],
    limit: reach.left,
  };
  const shortest = findRoute({ ...journey, table: battle.table });
  if (shortest) yield shortest;
  if (shortest && difficultGoing(battle.table, shortest).length > 0) {
    const easiest = findRoute({ ...journey, table: shunningDifficultGround(battle.table) });
    if (easiest) yield easiest;
  }
  // What is drawn as within reach must be so, also where the best way only cuts a corner of rough ground.
  if (alone) yield* waysTo(reachOf(ruleset, battle, figure, reach), drop);
}
