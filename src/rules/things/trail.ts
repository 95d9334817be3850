/** Where a load comes to rest behind its holder. */
import type { Battle } from "../battle/battle.ts";
import { figuresAlong, figuresWithin } from "../battle/forces.ts";
import { type Base, gap, movedTo, TOUCH, wallsBetween } from "../geometry/base.ts";
import { barriersCrossed } from "../geometry/ground.ts";
import { hasRoom, isInSameGround, obstruction } from "../geometry/passage.ts";
import { cutPath, endOf, lengthOf, longestPrefix, type Path, startOf } from "../geometry/path.ts";
import { type Cm, distance, type Point, step, within } from "../geometry/point.ts";
import { findWay } from "../ways/way.ts";
import { nearestPoint } from "../geometry/segment.ts";
import { placesInContact } from "../geometry/snap.ts";
import { stopsFigures, type Table } from "../geometry/terrain.ts";
import { standingThings } from "./obstacles.ts";

export interface Following {
  readonly load: Base;
  readonly holder: Base;
  /** The way that the holder goes. */
  readonly path: Path;
  readonly tether: Cm;
  readonly furthest: Cm;
  /** How far it may go to get over a barrier after its holder. It is left out for a load that crosses none. */
  readonly furthestOver?: Cm;
  /** It goes ahead of a holder that is behind it, if the way is clear. */
  readonly isPushed?: true;
}

export interface Place {
  readonly at: Point;
  /** The load's way along its holder's path. If there is no room at its end, `at` is a place nearby. */
  readonly trail: Path;
}

/** How finely the ground is searched for room. */
const [DIRECTIONS, RINGS] = [24, 16];
/** A load goes at most this many times the straight distance to come onto its holder's path. */
const LONGEST_DETOUR = 3;

/** The load's way onto its holder's path, and along it to the end. There is none if a wall parts them. */
export function trackOf({ table }: Battle, { at }: Base, path: Path): Path | undefined {
  const [, second = startOf(path)] = path;
  const joins = nearestPoint(at, startOf(path), second);
  const mover = { id: "", at, base: TOUCH };
  const onto = findWay({
    table,
    mover,
    others: [],
    goals: [joins],
    limit: LONGEST_DETOUR * distance(at, joins),
  });
  return onto && [...onto, ...path.slice(1)];
}

/** Returns true if impassable ground lies between a load and a figure. Ground that the load lies in does not count. */
export function isGroundBetween(table: Table, load: Base, figure: Base): boolean {
  const mover = { id: "", at: load.at, base: TOUCH };
  const path = [load.at, figure.at];
  return obstruction({ table, mover, path, others: [], goesOver: () => true })?.kind === "impassable";
}

/** Returns true if impassable ground or a wall, such as a door that has been shut, leaves a load no way to its holder. */
export function isWalledOff(battle: Battle, load: Base, holder: Base): boolean {
  const { table } = battle;
  const isParted =
    wallsBetween(table, load.at, holder.at).some(stopsFigures) || isGroundBetween(table, load, holder);
  return isParted && !trackOf(battle, load, [holder.at]);
}

/** Whether a load could stand at a point, clear of walls, figures, things and its holder's base. */
export function hasRoomFor(battle: Battle, load: Base, holder: Base, at: Point): boolean {
  const there = movedTo(load, at);
  const others = [
    holder,
    ...figuresWithin(battle, { ...there, id: holder.id }, 0).filter((figure) => figure !== load),
    ...standingThings(battle).filter((thing) => thing !== load),
  ];
  return hasRoom(battle.table, { ...there, id: "" }, others);
}

/** The place with room that is nearest to where following the path would bring a load, if there is one. */
export function placeBehind(battle: Battle, following: Following): Place | undefined {
  const pushed = following.isPushed && placeAhead(battle, following);
  if (pushed) return pushed;
  const { table } = battle;
  const { load, path, tether, furthest, furthestOver } = following;
  const holder = movedTo(following.holder, endOf(path));
  const climbs = furthestOver !== undefined;
  const track = trackOf(battle, load, path) ?? [load.at, ...path];
  const trail = longestPrefix(
    cutPath(track, furthest),
    (start) => gap(movedTo(load, endOf(start)), holder) >= 0 && (climbs || isLevelGoing(battle, start)),
  );
  const behind = endOf(trail);
  const { x, y } = startOf(path);
  const abreast = { x: load.at.x + holder.at.x - x, y: load.at.y + holder.at.y - y };
  const crosses = !isLevelGoing(battle, track);
  const nearestOf = (places: Point[], most: Cm, from: Point): Point | undefined =>
    places
      .filter((at) => within(distance(load.at, at), most))
      .sort((a, b) => distance(a, behind) - distance(b, behind))
      .find((at) => hasRoomFor(battle, load, holder, at) && isInSameGround(table, from, at));
  const nearby = (): Point[] =>
    [abreast, ...placesRound(behind, load), ...placesInContact(load, holder, DIRECTIONS)].filter((at) =>
      within(gap(movedTo(load, at), holder), tether),
    );
  // A load that climbs ends on its holder's side of a barrier if it can. One that does not stays where it is.
  const over = climbs && crosses ? nearestOf([behind, ...nearby()], furthestOver, holder.at) : undefined;
  const at =
    over ??
    nearestOf([behind], furthest, behind) ??
    (crosses && !climbs ? undefined : nearestOf(nearby(), furthest, behind)) ??
    nearestOf([load.at], 0, load.at);
  return at && { at, trail };
}

/** The way that a load is pushed by a holder that would otherwise reach it or pass it. */
export function pushedTrail(load: Base, holder: Base, path: Path): Path | undefined {
  const [start, end] = [startOf(path), endOf(path)];
  const [x, y, gone] = [load.at.x - start.x, load.at.y - start.y, distance(start, end)];
  const ahead = (x * (end.x - start.x) + y * (end.y - start.y)) / gone;
  const isMet = ahead > TOUCH && ahead - gone < (load.base + holder.base) / 2;
  return isMet ? path.map((at) => ({ x: at.x + x, y: at.y + y })) : undefined;
}

/** Where a pushed load ends, if its way is clear. */
function placeAhead(battle: Battle, { load, holder, path, furthest }: Following): Place | undefined {
  const trail = pushedTrail(load, holder, path);
  if (!trail || !within(lengthOf(path), furthest)) return undefined;
  const others = [
    ...figuresAlong(battle, trail, load.base / 2).filter(({ id }) => id !== holder.id),
    ...standingThings(battle).filter((thing) => thing !== load),
  ];
  const isClear = !obstruction({ table: battle.table, mover: { ...load, id: "" }, path: trail, others });
  // It must not go down the far side of a wall that its holder walks along.
  return isClear && isInSameGround(battle.table, endOf(trail), endOf(path))
    ? { at: endOf(trail), trail }
    : undefined;
}

/** Whether the terrain leaves a load's whole base a way to a place, with no more than its width to spare for a detour. */
export function fitsThrough({ table }: Battle, load: Base, { at, trail }: Place): boolean {
  const limit = lengthOf([...trail, at]) + load.base;
  return at === load.at || findWay({ table, mover: load, others: [], goals: [at], limit }) !== undefined;
}

/** Places in rings about a point, up to a load's width from it. */
function placesRound(centre: Point, { base }: Base): Point[] {
  return Array.from({ length: RINGS * DIRECTIONS }, (_, index) =>
    step(centre, (2 * Math.PI * index) / DIRECTIONS, (base * (1 + Math.floor(index / DIRECTIONS))) / RINGS),
  );
}

/** Returns true if a way crosses no low wall, cliff or obstacle. */
export function isLevelGoing({ table }: Battle, way: Path): boolean {
  return barriersCrossed(table, way).length === 0;
}
