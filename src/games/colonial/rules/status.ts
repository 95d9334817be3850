/** Queries about a figure's state: its mount, its fitness and its opponents. */
import { isFighter, isOnTable } from "../../../rules/battle/figure.ts";
import {
  bearerOf,
  enemiesOf,
  enemiesOutward,
  enemiesWithin,
  joinedTo,
} from "../../../rules/battle/forces.ts";
import type { Cm } from "../../../rules/geometry/point.ts";
import { PRONE } from "../../../rules/geometry/sight.ts";
import { enemiesMet } from "./movement/climbing.ts";
import type { ColonialBattle, ColonialFigure } from "./state.ts";

export function hasTheMove({ turn }: ColonialBattle, { side }: ColonialFigure): boolean {
  return turn.sides.includes(side);
}

export function isStunned({ condition }: ColonialFigure): boolean {
  return condition.stunned > 0;
}

/** Neither stunned nor fleeing. */
export function isAble(figure: ColonialFigure): boolean {
  return !isStunned(figure) && figure.condition.nerve !== "fleeing";
}

export function horseOf(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure | undefined {
  return isFighter(figure) ? joinedTo(battle, figure).find(({ kind }) => kind === "mount") : undefined;
}

export function isMounted(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return horseOf(battle, figure) !== undefined;
}

export function crewOf(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  return figure.kind === "elephant" ? joinedTo(battle, figure) : [];
}

export function isAboard(figure: ColonialFigure): boolean {
  return isFighter(figure) && figure.presence === "joined";
}

export function isOnFoot(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return isFighter(figure) && isOnTable(figure) && !isMounted(battle, figure);
}

/** A person, or an elephant with crew aboard. Any other animal only goes where it is led. */
export function movesByItself(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return isFighter(figure) || crewOf(battle, figure).length > 0;
}

/** C30: a stunned figure holds nobody in melee. */
export function canFight(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return isOnTable(figure) && !isStunned(figure) && movesByItself(battle, figure);
}

/** C33: melee is at base contact. */
export function opponentsOf(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  if (!canFight(battle, figure)) return [];
  return enemiesMet(battle, figure).filter((enemy) => canFight(battle, enemy));
}

export function isEngaged(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return opponentsOf(battle, bearerOf(battle, figure)).length > 0;
}

/** Whether it can handle a thing or an animal, and keep others from taking the one that it holds. */
export function hasHandsFree(battle: ColonialBattle, figure: ColonialFigure): boolean {
  return isAble(figure) && !isEngaged(battle, figure);
}

/** The enemies that are not hidden and are able to fight. */
export function threatsTo(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  return enemiesOf(battle, figure).filter((enemy) => isThreat(battle, enemy));
}

export function threatsWithin(battle: ColonialBattle, figure: ColonialFigure, range: Cm): ColonialFigure[] {
  return enemiesWithin(battle, figure, range).filter((enemy) => isThreat(battle, enemy));
}

export function nearestThreat(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure | undefined {
  return enemiesOutward(battle, figure, (enemy) => isThreat(battle, enemy)).next().value;
}

function isThreat(battle: ColonialBattle, enemy: ColonialFigure): boolean {
  return !enemy.hidden && canFight(battle, enemy);
}

/** Those who lead an animal. */
export function keepersOf(battle: ColonialBattle, animal: ColonialFigure): ColonialFigure[] {
  return battle.figures.filter((figure) => figure.condition.leads === animal.id && isOnTable(figure));
}

/** C16: it takes three to lead an elephant. */
export function keepersNeeded({ tables }: ColonialBattle, { kind }: ColonialFigure): number {
  return kind === "elephant" ? tables.animals.elephantKeepers : 1;
}

/** Its height for line of sight: mounted, on foot or prone. */
export function heightOf(battle: ColonialBattle, figure: ColonialFigure): Cm {
  const { foot, mounted, elephant } = battle.tables.heights;
  if (figure.kind === "elephant") return elephant;
  if (figure.base > figure.ownBase && isMounted(battle, figure)) return mounted;
  return figure.condition.prone ? foot * PRONE : foot;
}
