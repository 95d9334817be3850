import { type Base, TOUCH } from "./base.ts";
import { boxAround, boxAt } from "./nearby.ts";
import { endOf, type Leg, legsOf, type Path, startOf } from "./path.ts";
import { type Cm, distance, EPSILON, type Point } from "./point.ts";
import { contains, sidesNear } from "./polygon.ts";
import { distanceBetweenSegments, distanceToSegment } from "./segment.ts";
import { areasNear, wallsNear } from "./terrain-near.ts";
import { type Area, type Table, type Wall, isSolid } from "./terrain.ts";

export type Obstruction =
  | { readonly kind: "edge" }
  | { readonly kind: "base"; readonly id: string }
  | { readonly kind: "wall" | "astride"; readonly wall: Wall }
  | { readonly kind: "impassable"; readonly area: Area };

export interface Passage {
  readonly table: Table;
  readonly mover: Base;
  readonly path: Path;
  /** The other bases that could be in the way. */
  readonly others: readonly Base[];
  /** The barriers that the base may go over. It still may not end astride one. */
  readonly goesOver?: (wall: Wall) => boolean;
}

/** What stops a base from sliding along a path, if anything does. Terrain is named first, since it never makes way. */
export function obstruction(passage: Passage): Obstruction | undefined {
  const legs = legsOf(passage.path);
  return offTheTable(passage, legs) ?? terrainInTheWay(passage, legs) ?? baseInTheWay(passage, legs);
}

/** Whether a base could be set down at a point, clear of other bases, walls and impassable ground. */
export function hasRoom(table: Table, base: Base, others: readonly Base[]): boolean {
  return !occupant(table, base, others);
}

/** What a base would overlap if it were set down where it is. */
export function occupant(
  table: Table,
  { id, at, base }: Base,
  others: readonly Base[],
): Obstruction | undefined {
  const radius = base / 2 - EPSILON;
  if (marginToEdge(table, at) < radius) return { kind: "edge" };
  const other = others.find((each) => each.id !== id && distance(at, each.at) < radius + each.base / 2);
  if (other) return { kind: "base", id: other.id };
  const box = boxAt(at, radius);
  const meets = ([from, to]: Leg): boolean => distanceToSegment(at, from, to) < radius;
  const wall = wallsNear(table, box).find((each) => isSolid(each) && meets([each.from, each.to]));
  if (wall) return { kind: "wall", wall };
  const area = areasNear(table, box).find(
    ({ ground, outline }) =>
      ground === "impassable" && (sidesNear(outline, box).some(meets) || contains(outline, at)),
  );
  return area && { kind: "impassable", area };
}

/** Whether a point can be walked to in a straight line from another, by a base of no size. */
export function isInSameGround(table: Table, from: Point, to: Point): boolean {
  return !obstruction({ table, mover: { id: "", at: from, base: TOUCH }, path: [from, to], others: [] });
}

export function marginToEdge({ width, height }: Table, { x, y }: Point): Cm {
  return Math.min(x, y, width - x, height - y);
}

/** A base that was set down too close to something may move away from it, but no closer. */
export function tooClose(closest: Cm, needed: Cm, atStart: Cm): boolean {
  return closest < Math.min(needed, atStart) - EPSILON;
}

function offTheTable({ table, mover }: Passage, legs: readonly Leg[]): Obstruction | undefined {
  return legs.some(([from, to]) => leavesTable(table, mover.base / 2, from, to))
    ? { kind: "edge" }
    : undefined;
}

export function leavesTable({ width, height }: Table, radius: Cm, from: Point, to: Point): boolean {
  return (
    tooClose(to.x, radius, from.x) ||
    tooClose(to.y, radius, from.y) ||
    tooClose(width - to.x, radius, width - from.x) ||
    tooClose(height - to.y, radius, height - from.y)
  );
}

function baseInTheWay({ mover, others }: Passage, legs: readonly Leg[]): Obstruction | undefined {
  for (const [from, to] of legs) {
    for (const { id, at, base } of others) {
      if (
        id !== mover.id &&
        tooClose(distanceToSegment(at, from, to), (mover.base + base) / 2, distance(at, from))
      ) {
        return { kind: "base", id };
      }
    }
  }
  return undefined;
}

function terrainInTheWay(
  { table, mover, path, goesOver }: Passage,
  legs: readonly Leg[],
): Obstruction | undefined {
  const radius = mover.base / 2;
  const box = boxAround(path, radius);
  const meets = ([from, to]: Leg, [a, b]: Leg): boolean => {
    const closest = distanceBetweenSegments(from, to, a, b);
    return closest < radius && tooClose(closest, radius, distanceToSegment(from, a, b));
  };

  for (const wall of wallsNear(table, box).filter(isSolid)) {
    if (!goesOver?.(wall)) {
      if (legs.some((leg) => meets(leg, [wall.from, wall.to]))) return { kind: "wall", wall };
    } else if (distanceToSegment(endOf(path), wall.from, wall.to) < radius - EPSILON) {
      return { kind: "astride", wall };
    }
  }
  // An obstacle's sides were checked as walls above. The path only may not end inside it.
  const area = areasNear(table, box).find(
    ({ ground, outline, obstacle }) =>
      ground === "impassable" &&
      (obstacle
        ? contains(outline, endOf(path)) && !contains(outline, startOf(path))
        : legs.some(
            (leg) => sidesNear(outline, box).some((side) => meets(leg, side)) && !contains(outline, leg[0]),
          )),
  );
  return area && { kind: "impassable", area };
}
