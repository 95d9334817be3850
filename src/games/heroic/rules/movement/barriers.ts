import { offsetAlong, TOUCH, touchesWall, wallsBetween } from "../../../../rules/geometry/base.ts";
import { boxAround } from "../../../../rules/geometry/nearby.ts";
import { bearing, type Point, sideOfLine, step, within } from "../../../../rules/geometry/point.ts";
import { distanceToSegment, nearestPoint } from "../../../../rules/geometry/segment.ts";
import { wallsNear } from "../../../../rules/geometry/terrain-near.ts";
import { isBarrier, stopsFigures, type Wall } from "../../../../rules/geometry/terrain.ts";
import { wayBlockedBy } from "../../../../rules/geometry/way-over.ts";
import { heightOf, isRider } from "../kit.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";

export type WayOver = "step" | "ladder" | "jump" | "climb" | "none";

/** H9, H10: how a figure gets over a wall. The larger of its height and width decides. */
export function wayOver(battle: HeroicBattle, figure: HeroicFigure, wall: Wall): WayOver {
  if (isBarrier(wall)) {
    const { leastShare, mostShare } = battle.tables.obstacles;
    const size = Math.max(wall.height, wall.width);
    const height = heightOf(battle, figure);
    if (!within(leastShare * height, size)) return "step";
    if (wall.ladder && !isRider(battle, figure)) return "ladder";
    if (within(size, mostShare * height)) return "jump";
  } else if (!stopsFigures(wall)) {
    return "step";
  } else if (wall.ladder && !isRider(battle, figure)) {
    return "ladder";
  }
  return wall.climbable && !isRider(battle, figure) ? "climb" : "none";
}

export function isAbove(wall: Wall, point: Point): boolean {
  return wall.kind === "cliff" && sideOfLine(wall.from, wall.to, point) < 0;
}

/** The stretch of a barrier in front of a defender's base. Its control zone is measured from here too. */
export interface Section {
  readonly wall: Wall;
  readonly from: Point;
  readonly to: Point;
}

export function barriersTouched({ table }: HeroicBattle, figure: HeroicFigure): Wall[] {
  return wallsNear(table, boxAround([figure.at], figure.base / 2 + TOUCH)).filter(
    (wall) => isBarrier(wall) && touchesWall(figure, wall),
  );
}

/** H11: a standing figure may defend the obstacle that it touches, or the edge that it stands above. */
export function sectionsOf(battle: HeroicBattle, figure: HeroicFigure): Section[] {
  return figure.condition.defends ? defensibleSections(battle, figure) : [];
}

/** The sections that it could defend, whatever its standing order. */
export function defensibleSections(battle: HeroicBattle, figure: HeroicFigure): Section[] {
  if (figure.condition.prone) return [];
  return barriersTouched(battle, figure)
    .filter((wall) => wall.kind !== "cliff" || isAbove(wall, figure.at))
    .filter((wall) => wayOver(battle, figure, wall) !== "step")
    .map((wall) => {
      const middle = nearestPoint(figure.at, wall.from, wall.to);
      const along = bearing(wall.from, wall.to);
      return { wall, from: step(middle, along, figure.base / -2), to: step(middle, along, figure.base / 2) };
    });
}

export function canCross(battle: HeroicBattle, figure: HeroicFigure, wall: Wall): boolean {
  return wayOver(battle, figure, wall) !== "none";
}

/** H11: the way over that an attacker has come up to, if the defender leaves no room beyond it. */
export function wayHeldBy(
  battle: HeroicBattle,
  defender: HeroicFigure,
  attacker: HeroicFigure,
): Wall | undefined {
  return attacker.condition.assaulting
    ? wayBlockedBy(battle.table, attacker, defender, (wall) => canCross(battle, attacker, wall))
    : undefined;
}

/** H11, H30: whoever blocks a way over defends it, even if it is prone, stands back or has no order to. */
export function holdsAgainst(battle: HeroicBattle, defender: HeroicFigure, attacker: HeroicFigure): boolean {
  const blocked = wayHeldBy(battle, defender, attacker);
  return (
    (blocked !== undefined && wayOver(battle, attacker, blocked) !== "step") ||
    guardsAgainst(battle, defender, attacker)
  );
}

/** H30: both touch the barrier, on its two sides and within the defended section, and the attacker can cross it. */
function guardsAgainst(battle: HeroicBattle, defender: HeroicFigure, attacker: HeroicFigure): boolean {
  const between = wallsBetween(battle.table, defender.at, attacker.at);
  if (!between.some(isBarrier) || between.some(stopsFigures)) return false;
  const touched = barriersTouched(battle, attacker);
  if (touched.length === 0) return false;

  const { zone } = battle.tables.movement;
  const isAtWayUp = touched.some((wall) => wall.kind === "cliff" && canCross(battle, attacker, wall));
  return sectionsOf(battle, defender).some(
    ({ wall, from, to }) =>
      (canCross(battle, attacker, wall) || (wall.kind === "cliff" && isAtWayUp)) &&
      within(offsetAlong(wall, defender.at, attacker.at), defender.base / 2 + zone) &&
      within(distanceToSegment(attacker.at, from, to), attacker.base / 2 + zone),
  );
}

/** Of two foes at a barrier, the one that was there first defends it. If neither came up to it, the side that moves second does. */
export function defendsAgainst(battle: HeroicBattle, figure: HeroicFigure, foe: HeroicFigure): boolean {
  if (figure.condition.assaulting || !holdsAgainst(battle, figure, foe)) return false;
  return (
    foe.condition.assaulting || !holdsAgainst(battle, foe, figure) || figure.side !== battle.turn.initiative
  );
}
