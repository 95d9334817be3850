import { hiddenEnemiesOf } from "../../../../rules/battle/forces.ts";
import type { MovePlan } from "../../../../rules/ruleset/ruleset.ts";
import { reveal } from "../../../../rules/battle/shared-base.ts";
import { TOUCH } from "../../../../rules/geometry/base.ts";
import { cutPath, lengthOf, longestPrefix, type Path } from "../../../../rules/geometry/path.ts";
import type { HeroicFigure, HeroicPlay } from "../state.ts";
import { stopNear } from "./obstacles.ts";
import { measure } from "./plan.ts";
import { entersZoneOf } from "./zones.ts";

/** A figure that would enter a hidden enemy's control zone finds it, and stops at the edge with the rest of its move. */
export function shortOfAmbush(play: HeroicPlay, plan: MovePlan): MovePlan {
  const { battle } = play;
  const mover = play.figure(plan.figure);
  const hiders = hiddenEnemiesOf(battle, mover);
  const metOn = (path: Path): HeroicFigure[] =>
    hiders.filter((hider) => entersZoneOf(battle, hider, mover, path));
  if (metOn(plan.path).length === 0) return plan;

  const clear = lengthOf(longestPrefix(plan.path, (start) => metOn(start).length === 0));
  for (const { id } of metOn(cutPath(plan.path, clear + TOUCH))) reveal(play, id);
  return measure(play.battle, mover, stopNear(battle, mover, plan.path, clear, false), plan.gait);
}
