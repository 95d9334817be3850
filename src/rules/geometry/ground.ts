import { boxAround } from "./nearby.ts";
import { legsOf, type Path, startOf } from "./path.ts";
import { type Cm, distance, EPSILON, type Point, sideOfLine, within } from "./point.ts";
import { contains, type Stretch, stretchesInside } from "./polygon.ts";
import { crossingShare, distanceBetweenSegments } from "./segment.ts";
import { areasNear, wallsNear } from "./terrain-near.ts";
import { type Area, isBarrier, type Table, type Wall } from "./terrain.ts";

export function areasAt(table: Table, point: Point): Area[] {
  return areasNear(table, boxAround([point])).filter(({ outline }) => contains(outline, point));
}

export interface DifficultGoing {
  /** How much of the path is in difficult ground. Where areas overlap, it counts once. */
  readonly length: Cm;
  /** One of the difficult areas crossed, for naming the ground. */
  readonly area: Area | undefined;
}

/** Ground counts where the base's centre crosses it. */
export function difficultGroundOn(
  table: Table,
  path: Path,
  isIgnored?: (area: Area) => boolean,
): DifficultGoing {
  const areas = areasNear(table, boxAround(path)).filter(
    (each) => each.ground === "difficult" && !isIgnored?.(each),
  );
  let length = 0;
  let area: Area | undefined;
  for (const [from, to] of areas.length > 0 ? legsOf(path) : []) {
    const stretches: Stretch[] = [];
    for (const each of areas) {
      stretches.push(...stretchesInside(each.outline, from, to));
      if (stretches.length > 0) area ??= each;
    }
    if (stretches.length > 1) stretches.sort((a, b) => a.enters - b.enters);
    let counted = 0;
    for (const { enters, leaves } of stretches) {
      length += Math.max(0, leaves - Math.max(enters, counted));
      counted = Math.max(counted, leaves);
    }
  }
  return { length, area };
}

export interface Crossing {
  readonly wall: Wall;
  /** How far along the path. */
  readonly along: Cm;
}

/** The walls that the base's centre crosses, in the order met: low walls and cliffs, unless others count. */
export function barriersCrossed(
  table: Table,
  path: Path,
  counts: (wall: Wall) => boolean = isBarrier,
): Crossing[] {
  const crossings: Crossing[] = [];
  for (const wall of wallsNear(table, boxAround(path, EPSILON)))
    if (counts(wall)) crossings.push(...crossingsOf(wall, path));
  if (crossings.length < 2) return crossings;
  // Two pieces of one wall share an end, and a path through that joint crosses the wall once.
  return crossings
    .sort((a, b) => a.along - b.along)
    .filter(({ along }, index, all) => !within(along, all[index - 1]?.along ?? -Infinity));
}

/**
 * The walls that a base goes over when its centre crosses these. A long wall is drawn in pieces, and a base
 * may brush those that run on from the crossed one with no room to pass between.
 */
export function piecesGoneOver(table: Table, path: Path, base: Cm, crossed: readonly Crossing[]): Set<Wall> {
  const pieces = new Set(crossed.map(({ wall }) => wall));
  if (pieces.size === 0) return pieces;
  const isNear = (wall: Wall, from: Point, to: Point, range: Cm): boolean =>
    distanceBetweenSegments(wall.from, wall.to, from, to) < range;
  const brushed = wallsNear(table, boxAround(path, base / 2)).filter((wall) =>
    legsOf(path).some(([from, to]) => isNear(wall, from, to, base / 2)),
  );
  for (const { from, to } of pieces)
    for (const wall of brushed) if (isNear(wall, from, to, base)) pieces.add(wall);
  return pieces;
}

/** A centre that comes onto a wall and goes back, or only steps off it, has not crossed. One that stays on it has. */
function crossingsOf(wall: Wall, path: Path): Crossing[] {
  const crossings: Crossing[] = [];
  let side = sideOfWall(wall, startOf(path));
  let met: Cm | undefined;
  let gone = 0;
  for (const [from, to] of legsOf(path)) {
    const length = distance(from, to);
    const share = crossingShare(from, to, wall.from, wall.to);
    if (share !== undefined && side !== 0) met ??= gone + share * length;
    gone += length;

    const reached = sideOfWall(wall, to);
    if (reached === 0) continue;
    if (met !== undefined && reached !== side) crossings.push({ wall, along: met });
    met = undefined;
    side = reached;
  }
  return met === undefined ? crossings : [...crossings, { wall, along: met }];
}

/** 1 or -1, and 0 on the wall's own line. */
function sideOfWall({ from, to }: Wall, point: Point): number {
  const side = sideOfLine(from, to, point);
  return Math.abs(side) <= EPSILON * distance(from, to) ? 0 : Math.sign(side);
}
