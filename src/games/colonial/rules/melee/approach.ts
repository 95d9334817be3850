/** C8: the route of one warrior in a mass charge. */
import { figuresWithin } from "../../../../rules/battle/forces.ts";
import { gap, movedTo } from "../../../../rules/geometry/base.ts";
import { difficultGroundOn } from "../../../../rules/geometry/ground.ts";
import type { Path } from "../../../../rules/geometry/path.ts";
import { type Cm, toward } from "../../../../rules/geometry/point.ts";
import { BY_LENGTH } from "../../../../rules/ways/going.ts";
import { findWay } from "../../../../rules/ways/way.ts";
import { placesInContact } from "../../../../rules/geometry/snap.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { placesAcrossFrom } from "../movement/climbing.ts";
import { allowanceOf, gaitsOf } from "../movement/gaits.ts";
import { measure } from "../movement/plan.ts";
import { goesAnywhere, legalPrefix, obstaclesTo } from "../movement/slide.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { nearestThreat, opponentsOf, threatsWithin } from "../status.ts";

/**
 * A move into contact with the nearest enemy that has room, at the slowest gait that gets there. Failing that, a
 * move toward the nearest enemy.
 */
export function approachOf(battle: ColonialBattle, warrior: ColonialFigure): MovePlan | undefined {
  const gaits = gaitsOf(battle, warrior);
  const nearest = nearestThreat(battle, warrior);
  const fastest = gaits.at(-1);
  if (!nearest || !fastest) return undefined;

  const limit = allowanceOf(battle, warrior, fastest, false) - (warrior.condition.stride?.used ?? 0);
  const isLegal = ({ objections }: MovePlan): boolean => objections.length === 0;
  for (const enemy of threatsWithin(battle, warrior, limit).sort(
    (a, b) => gap(warrior, a) - gap(warrior, b),
  )) {
    if (opponentsOf(battle, enemy).length >= battle.tables.melee.mostAttackers) continue;
    for (const path of waysTo(battle, warrior, enemy, limit)) {
      const plan = gaits.map((gait) => measure(battle, warrior, path, gait)).find(isLegal);
      if (plan?.contacts.includes(enemy.id)) return plan;
    }
  }

  // A way round that is much longer than the straight one would lead it away from the fight.
  const isFarOff = gap(warrior, nearest) > 4 * limit;
  const goal = isFarOff ? movedTo(nearest, toward(warrior.at, nearest.at, 4 * limit)) : nearest;
  const [way] = waysTo(battle, warrior, goal, 2 * gap(warrior, goal) + limit);
  const path = legalPrefix(battle, warrior, way ?? [warrior.at, nearest.at], fastest);
  const plan = measure(battle, warrior, path, fastest);
  return goesAnywhere(path) && isLegal(plan) ? plan : undefined;
}

/** The shortest way into contact; then, if that one is slowed by the ground, the shortest that is not. */
function* waysTo(
  battle: ColonialBattle,
  mover: ColonialFigure,
  enemy: ColonialFigure,
  limit: Cm,
): Iterable<Path> {
  const bystanders = figuresWithin(battle, mover, limit).filter(({ id }) => id !== enemy.id);
  const others = [enemy, ...obstaclesTo(battle, mover, bystanders, 0)];
  const goals = [...placesInContact(mover, enemy, 18), ...placesAcrossFrom(battle, mover, enemy)];
  const shortest = findWay({ table: battle.table, mover, others, goals, limit });
  if (!shortest) return;
  yield shortest;
  if (!difficultGroundOn(battle.table, shortest).area) return;
  const easiest = findWay({
    table: battle.table,
    mover,
    others,
    goals,
    limit,
    costs: { ...BY_LENGTH, rough: Infinity },
  });
  if (easiest) yield easiest;
}
