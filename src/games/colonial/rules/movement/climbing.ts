/** C20: low walls, ladders and faces: who gets over them, and who is fought across them. */
import { isFighter, isOnTable } from "../../../../rules/battle/figure.ts";
import { enemiesAtHand, joinedTo } from "../../../../rules/battle/forces.ts";
import { inContact } from "../../../../rules/geometry/base.ts";
import { ARMS_REACH } from "../../../../rules/geometry/elevation.ts";
import { barriersCrossed, type Crossing } from "../../../../rules/geometry/ground.ts";
import type { Path } from "../../../../rules/geometry/path.ts";
import { type Point, within } from "../../../../rules/geometry/point.ts";
import { isBarrier, type Wall } from "../../../../rules/geometry/terrain.ts";
import { placesBlockedBy, wayBlockedBy } from "../../../../rules/geometry/way-over.ts";
import { phrase, type Values } from "../../../../rules/phrase.ts";
import type { ColonialBattle, ColonialFigure } from "../state.ts";

/** Anyone can cross a low wall. A figure on foot can also climb a ledge within reach, a ladder or a climbable face. */
export function canClimb(battle: ColonialBattle, mover: ColonialFigure, wall: Wall): boolean {
  if (wall.kind === "low") return !wall.edgeOf;
  const hasWayUp =
    wall.ladder === true || (wall.kind === "cliff" && (wall.climbable || within(wall.height, ARMS_REACH)));
  return hasWayUp && isFighter(mover) && isOnTable(mover) && joinedTo(battle, mover).length === 0;
}

/** The barriers that a path crosses, and the ladders over tall walls. */
export function climbsOn({ table }: ColonialBattle, path: Path): Crossing[] {
  return barriersCrossed(table, path, (wall) => isBarrier(wall) || wall.ladder === true);
}

/** What a crossing is called in tips, cards and refusals. */
export function kindOfClimb({ ladder, kind }: Wall): "ladder" | "climb" | "wall" {
  return ladder ? "ladder" : kind === "cliff" ? "climb" : "wall";
}

export function valuesOfClimb(wall: Wall): Values {
  return { what: phrase(`colonial.climb.${kindOfClimb(wall)}`, { height: wall.height }) };
}

/** Whether an enemy leaves no room beyond the wall that a figure has come up to. */
export function isBlockedBy(battle: ColonialBattle, figure: ColonialFigure, enemy: ColonialFigure): boolean {
  return (
    figure.condition.assaulting &&
    wayBlockedBy(battle.table, figure, enemy, (wall) => canClimb(battle, figure, wall)) !== undefined
  );
}

/** The figure at the end of a move, where it takes on whoever blocks its way over a wall. */
export function asAssaulting(figure: ColonialFigure, at: Point): ColonialFigure {
  return { ...figure, at, condition: { ...figure.condition, assaulting: true } };
}

/** The enemies that a figure touches, or fights across a wall because one of the two blocks the other's way. */
export function enemiesMet(battle: ColonialBattle, figure: ColonialFigure): ColonialFigure[] {
  const near = enemiesAtHand(battle, figure);
  return near.length > 0 ? metAmong(battle, figure, near) : near;
}

/** The same, for a figure that ends a move at a point. */
export function enemiesMetAt(battle: ColonialBattle, figure: ColonialFigure, at: Point): ColonialFigure[] {
  const near = enemiesAtHand(battle, figure, at);
  return near.length > 0 ? metAmong(battle, asAssaulting(figure, at), near) : near;
}

function metAmong(
  battle: ColonialBattle,
  figure: ColonialFigure,
  near: readonly ColonialFigure[],
): ColonialFigure[] {
  const touching = near.filter((other) => inContact(battle.table, figure, other));
  const across = near.filter(
    (other) =>
      !touching.includes(other) && (isBlockedBy(battle, figure, other) || isBlockedBy(battle, other, figure)),
  );
  return across.length > 0 ? [...touching, ...across] : touching;
}

/** The places from which an enemy is charged across a wall, or from a way up. */
export function placesAcrossFrom(
  battle: ColonialBattle,
  mover: ColonialFigure,
  enemy: ColonialFigure,
): Point[] {
  return placesBlockedBy(battle.table, mover, enemy, (wall) => canClimb(battle, mover, wall));
}
