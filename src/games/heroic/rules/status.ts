/** Who touches whom, and who sees whom. */
import { isOnTable } from "../../../rules/battle/figure.ts";
import { areEnemies, figuresWithin } from "../../../rules/battle/forces.ts";
import { type Base, inContact, TOUCH, wallsBetween } from "../../../rules/geometry/base.ts";
import { hasLineOfSight } from "../../../rules/geometry/sight.ts";
import { holdsAgainst, wayOver } from "./movement/barriers.ts";
import type { HeroicBattle, HeroicFigure } from "./state.ts";

/** Base to base, with nothing between them that either would have to jump. */
function touches(battle: HeroicBattle, a: HeroicFigure, b: HeroicFigure): boolean {
  return (
    inContact(battle.table, a, b) &&
    wallsBetween(battle.table, a.at, b.at).every(
      (wall) => wayOver(battle, a, wall) === "step" && wayOver(battle, b, wall) === "step",
    )
  );
}

export function areAcrossBarrier(battle: HeroicBattle, a: HeroicFigure, b: HeroicFigure): boolean {
  return holdsAgainst(battle, a, b) || holdsAgainst(battle, b, a);
}

/** The enemies that a figure is in contact with, across a barrier too (H30). */
export function foesOf(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure[] {
  if (!isOnTable(figure)) return [];
  return figuresWithin(battle, figure, figure.base + 2 * battle.tables.movement.zone).filter(
    (other) =>
      areEnemies(battle, figure, other) &&
      (touches(battle, figure, other) || areAcrossBarrier(battle, figure, other)),
  );
}

export function isEngaged(battle: HeroicBattle, figure: HeroicFigure): boolean {
  return foesOf(battle, figure).length > 0;
}

export function friendsTouching(battle: HeroicBattle, figure: HeroicFigure): HeroicFigure[] {
  return friendsWithin(battle, figure, TOUCH).filter((friend) => touches(battle, figure, friend));
}

export function friendsWithin(battle: HeroicBattle, figure: HeroicFigure, range: number): HeroicFigure[] {
  return figuresWithin(battle, figure, range).filter((other) => !areEnemies(battle, figure, other));
}

/** From centre to centre. Only tall terrain blocks sight: figures and low cover are things in the way. */
export function sees({ table }: HeroicBattle, viewer: Base, target: Base): boolean {
  return hasLineOfSight(table, viewer, target);
}
