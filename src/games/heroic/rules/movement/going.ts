/** H9, H10, H12: the terrain as a search for a way must reckon it. */
import { chanceOf, outcomesOf } from "../../../../rules/dice/odds.ts";
import type { Cm } from "../../../../rules/geometry/point.ts";
import type { Wall } from "../../../../rules/geometry/terrain.ts";
import {
  closedDoor,
  type Going,
  groundIgnored,
  hasFaces,
  type Hurdle,
} from "../../../../rules/ways/going.ts";
import { pointsWith } from "../heroes/points.ts";
import { heightOf, isRider, moveOf } from "../kit.ts";
import { specials } from "../specials.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";
import { toughnessOf } from "../wounds/casualties.ts";
import { chanceToSlay } from "../wounds/wound.ts";
import { wayOver } from "./barriers.ts";
import { hitsFromFall } from "./falling.ts";
import { ladderCost } from "./ladders.ts";
import { rollToCross } from "./obstacles.ts";
import { roughFactor } from "./plan.ts";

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
    name: () =>
      JSON.stringify([
        ...traits,
        groundIgnored(battle.table, ignores),
        hasFaces(battle.table) && toughnessOf(battle, figure),
        specials.bonus(battle, figure, "cross"),
      ]),
    pace,
    rough,
    ignores,
    stepsOver: (wall) => wayOver(battle, figure, wall) === "step",
    hurdle: (wall, isDown) => closedDoor(wall) ?? hurdle(battle, figure, wall, isDown),
  };
}

/** The chance that a fall kills, and a share of the chance that it only wounds. */
function harmOfFall(battle: HeroicBattle, figure: HeroicFigure, drop: Cm): number {
  const blow = { strength: battle.tables.falls.strength };
  const blows = Array.from({ length: hitsFromFall(battle, figure, drop) }, () => blow);
  const toughness = toughnessOf(battle, figure);
  const slain = chanceToSlay(blows, toughness, battle.tables);
  const hurt = chanceToSlay(blows, { ...toughness, wounds: 1, fate: 0 }, battle.tables);
  return slain + (hurt - slain) / Math.max(1, toughness.wounds + toughness.fate);
}

function hurdle(battle: HeroicBattle, figure: HeroicFigure, wall: Wall, isDown: boolean): Hurdle | undefined {
  const way = wayOver(battle, figure, wall);
  const free = { length: 0, delay: 0, danger: 0, isSeparate: false };
  if (way === "step") return free;
  if (way === "ladder") return { ...free, length: ladderCost(battle, figure, wall) };

  const deadly = (): number => harmOfFall(battle, figure, wall.height);
  // A fall ends the move, and standing up takes part of the next.
  if (way === "none") return isDown ? { ...free, delay: 1, danger: deadly() } : undefined;

  const bonus = specials.bonus(battle, figure, "cross");
  const outcomes = outcomesOf(() => rollToCross(battle, way, pointsWith(), bonus));
  const fails = chanceOf(outcomes, (outcome) => outcome === "balks" || outcome === "slips");
  const halts = chanceOf(outcomes, (outcome) => outcome !== "goesOn");
  // On average a halt wastes half a move, and a failure must be tried again.
  return { ...free, delay: halts / 2 + fails, danger: way === "climb" ? fails * deadly() : 0 };
}
