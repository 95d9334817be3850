/** H9, H10, H12: the terrain as a search for a way must reckon it. */
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Wall } from "../../../../rules/geometry/terrain.ts";
import { closedDoor, type Going, groundIgnored, type Hurdle } from "../../../../rules/ways/going.ts";
import { pointsWith } from "../heroes/points.ts";
import { heightOf, isRider, moveOf } from "../kit.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { wayOver } from "./barriers.ts";
import { hitsFromFall } from "./falling.ts";
import { ladderCost } from "./ladders.ts";
import { rollToCross } from "./obstacles.ts";
import { roughFactor } from "./plan.ts";

/** About how often one hit from a fall kills an ordinary figure. */
const DEADLY_HIT = 1 / 3;

export function going(battle: HeroicBattle, figure: HeroicFigure): Going {
  const ignores = specials.ignoredGround(battle, figure);
  const [pace, rough] = [moveOf(battle, figure), roughFactor(battle, figure)];
  const { obstacles, falls } = battle.tables;
  const traits = [
    pace,
    rough,
    figure.base,
    heightOf(battle, figure),
    isRider(battle, figure),
    obstacles,
    falls,
  ];
  return {
    name: () => JSON.stringify([...traits, groundIgnored(battle.table, ignores)]),
    pace,
    rough,
    ignores,
    stepsOver: (wall) => wayOver(battle, figure, wall) === "step",
    hurdle: (wall, isDown) => closedDoor(wall) ?? hurdle(battle, figure, wall, isDown),
  };
}

function hurdle(battle: HeroicBattle, figure: HeroicFigure, wall: Wall, isDown: boolean): Hurdle | undefined {
  const way = wayOver(battle, figure, wall);
  const free = { length: 0, delay: 0, danger: 0, isSeparate: false };
  if (way === "step") return free;
  if (way === "ladder") return { ...free, length: ladderCost(battle, figure, wall) };

  const deadly = 1 - (1 - DEADLY_HIT) ** hitsFromFall(battle, figure, wall.height);
  // A fall ends the move, and standing up takes part of the next.
  if (way === "none") return isDown ? { ...free, delay: 1, danger: deadly } : undefined;

  const outcomes = outcomesOf(() => rollToCross(battle, way, pointsWith()));
  const fails = chanceOf(outcomes, (outcome) => outcome === "balks" || outcome === "slips");
  const halts = chanceOf(outcomes, (outcome) => outcome !== "goesOn");
  // On average a halt wastes half a move, and a failure must be tried again.
  return { ...free, delay: halts / 2 + fails, danger: way === "climb" ? fails * deadly : 0 };
}
