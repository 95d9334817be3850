/** Doors, windows and loopholes. */
import { isFighter } from "../../rules/battle/figure.ts";
import { doorCost } from "../../rules/doors/cost.ts";
import { doorsAt, hasDoorTables } from "../../rules/doors/door.ts";
import { movedTo } from "../../rules/geometry/base.ts";
import { slitsNear, standsAt } from "../../rules/geometry/firing-slits.ts";
import { areasAt } from "../../rules/geometry/ground.ts";
import { hasRoom } from "../../rules/geometry/passage.ts";
import { between, distance, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { contains } from "../../rules/geometry/polygon.ts";
import { hasLineOfSight } from "../../rules/geometry/sight.ts";
import { againstWall } from "../../rules/geometry/snap.ts";
import { type Area, hasInside, type Wall } from "../../rules/geometry/terrain.ts";
import type { FigureAction, Use } from "../../rules/ruleset/ruleset.ts";
import { basesAlong } from "../../rules/things/obstacles.ts";
import { usesOf } from "../uses.ts";
import type { Situation } from "./situation.ts";

/** How far a figure looks for a window or a loophole, and how many enemies it tries to see from each. */
const POSTS = { within: 30, enemies: 3 };

export function isByDoor({ battle, figure }: Situation): boolean {
  return hasDoorTables(battle) && doorsAt(battle.table, figure, battle.tables.doors.reach).length > 0;
}

/** What a figure can do now to get through a door, and how many tries that takes. */
export function wayThrough(
  { ruleset, battle, figure }: Situation,
  door: Wall,
): { action: FigureAction; use: Use; tries: number } | undefined {
  const cost = doorCost(ruleset, battle, figure, door);
  const action = ruleset.figureActions.find(({ id }) => id === cost?.action);
  if (!cost || !action) return undefined;
  const use = [...usesOf(battle, figure, action, () => [])].find(({ option }) => option === door.id);
  return use && { action, use, tries: Math.max(1, cost.tries) };
}

/** For a figure in a building, the nearest free window or loophole from which it could shoot at an enemy outside. */
export function firingPost(situation: Situation): { at: Point; building: Area } | undefined {
  const { battle, figure } = situation;
  const { table } = battle;
  const slits = slitsNear(table, figure.at, POSTS.within);
  const building = slits.length > 0 ? areasAt(table, figure.at).find(hasInside) : undefined;
  if (!building) return undefined;
  const isInside = (at: Point): boolean => contains(building.outline, at);
  const enemies = situation.enemies.filter(isFighter).slice(0, POSTS.enemies);
  if (enemies.some(({ at }) => isInside(at))) return undefined;

  const hasTarget = ({ from, to }: Wall, at: Point): boolean =>
    enemies.some(
      (enemy) =>
        distance(at, enemy.at) < situation.threat.range &&
        sideOfLine(from, to, at) * sideOfLine(from, to, enemy.at) < 0 &&
        hasLineOfSight(table, movedTo(figure, at), enemy),
    );
  const post = slits
    .map((slit) => {
      const middle = between(slit.from, slit.to, 1 / 2);
      const sides = [1, -1].map((side) => ({
        x: middle.x + side * (slit.to.y - slit.from.y),
        y: middle.y - side * (slit.to.x - slit.from.x),
      }));
      const places = sides.map((side) => againstWall(figure, slit, side));
      return { slit, at: standsAt(figure, slit) ? figure.at : places.find(isInside) };
    })
    .flatMap(({ slit, at }) => (at ? { slit, at } : []))
    .sort((a, b) => distance(figure.at, a.at) - distance(figure.at, b.at))
    .find(
      ({ slit, at }) =>
        hasRoom(table, movedTo(figure, at), basesAlong(battle, figure, [at])) && hasTarget(slit, at),
    );
  return post && { at: post.at, building };
}
