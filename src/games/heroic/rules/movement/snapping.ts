/** Snaps a base that is dropped near another base or a barrier into contact with it. */
import { enemiesWithin, figuresAlong } from "../../../../rules/battle/forces.ts";
import { movedTo } from "../../../../rules/geometry/base.ts";
import { endOf, type Path, withEnd } from "../../../../rules/geometry/path.ts";
import { between, distance, type Point } from "../../../../rules/geometry/point.ts";
import {
  againstWall,
  droppedNear,
  pathsToContact,
  pathToBarrier,
  SNAP,
} from "../../../../rules/geometry/snap.ts";
import { placesBlockedBy } from "../../../../rules/geometry/way-over.ts";
import { canCross, holdsAgainst, sectionsOf } from "./barriers.ts";
import { foesOnArrival } from "../status.ts";
import { gearEffect, weaponsOf } from "../kit.ts";
import type { HeroicBattle, HeroicFigure } from "../state.ts";

/** H11, H30: places facing a defender from the far side of a barrier that it guards or blocks. */
export function placesAcrossFrom(battle: HeroicBattle, mover: HeroicFigure, defender: HeroicFigure): Point[] {
  const guarded = placesAtSectionsOf(battle, mover, defender).filter((place) =>
    holdsAgainst(battle, defender, movedTo(mover, place)),
  );
  return guarded.length > 0
    ? guarded
    : placesBlockedBy(battle.table, mover, defender, (wall) => canCross(battle, mover, wall));
}

export function enemyDroppedOn(
  battle: HeroicBattle,
  mover: HeroicFigure,
  path: Path,
): HeroicFigure | undefined {
  return droppedNear(mover, path, enemiesWithin(battle, movedTo(mover, endOf(path)), SNAP));
}

/** The one straight opposite comes first. */
function placesAtSectionsOf(battle: HeroicBattle, mover: HeroicFigure, defender: HeroicFigure): Point[] {
  return sectionsOf(battle, defender).flatMap(({ wall, from, to }) => {
    const middle = between(from, to, 1 / 2);
    return [0, -0.55, 0.55, -1.1, 1.1].map((bases) => {
      const along = between(from, to, 1 / 2 + bases);
      const beyond = { x: along.x + middle.x - defender.at.x, y: along.y + middle.y - defender.at.y };
      return againstWall(mover, wall, beyond);
    });
  });
}

/** The snapped versions of a drawn path, the likeliest first. The path itself is always among them. */
export function snappedPaths(battle: HeroicBattle, mover: HeroicFigure, path: Path): Path[] {
  const end = endOf(path);
  const near = figuresAlong(battle, [end], mover.base / 2 + SNAP).filter(({ id }) => id !== mover.id);
  const enemy = enemyDroppedOn(battle, mover, path);
  // Spears support, and archers shoot past, the friend that they touch.
  const friend =
    gearEffect(battle, mover, "supportDepth") > 0 || weaponsOf(battle, mover).length > 0
      ? droppedNear(mover, path, near, SNAP / 2)
      : undefined;
  const toBarrier = pathToBarrier(battle.table, mover, path);

  const from = path.at(-2) ?? mover.at;
  const across = (enemy ? placesAcrossFrom(battle, mover, enemy) : [])
    .filter((place) => enemy && distance(from, place) < distance(from, enemy.at))
    .map((place) => withEnd(path, place));
  const snapped = [
    ...(toBarrier && !enemy ? [toBarrier] : []),
    ...across,
    ...(enemy ? pathsToContact(mover, path, enemy) : []),
    ...(friend && !enemy ? pathsToContact(mover, path, friend).slice(0, 1) : []),
    ...(toBarrier && enemy ? [toBarrier] : []),
  ];
  const standsClear = !droppedNear(mover, path, near, 0);
  return standsClear && foesOnArrival(battle, movedTo(mover, end), false).length > 0
    ? [path, ...snapped]
    : [...snapped, path];
}
