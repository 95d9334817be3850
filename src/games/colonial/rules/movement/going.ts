/** C10, C20: the terrain as a search for a way must reckon it. */
import { closedDoor, type Going, groundIgnored, type Hurdle } from "../../../../rules/ways/going.ts";
import { specials } from "../specials.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";
import { isOnFoot } from "../status.ts";
import { canClimb } from "./climbing.ts";
import { allowanceOf, isGait, nextAllowanceOf, ratesOf } from "./gaits.ts";

/** One move ends at the wall, and the whole of the next crosses it. */
const CLIMB: Hurdle = { length: 0, delay: 1.5, danger: 0, isSeparate: true };

export function going(battle: ColonialBattle, figure: ColonialFigure): Going {
  const ignores = specials.ignoredGround(battle, figure);
  const { walk, drag } = ratesOf(battle, figure);
  const { normal: pace = 1, difficult = 0 } = walk ?? drag ?? {};
  // Over several moves, a lower allowance is the same as dearer ground.
  const rough = difficult ? Math.max(1, pace / difficult) : Infinity;
  return {
    name: () => [pace, rough, isOnFoot(battle, figure), groundIgnored(battle.table, ignores)].join(),
    pace,
    rough,
    leftInRough: (gait) =>
      isGait(gait)
        ? allowanceOf(battle, figure, gait, true) - (figure.condition.stride?.used ?? 0)
        : nextAllowanceOf(battle, figure, true),
    ignores,
    stepsOver: () => false,
    hurdle: (wall) => closedDoor(wall) ?? (canClimb(battle, figure, wall) ? CLIMB : undefined),
  };
}
