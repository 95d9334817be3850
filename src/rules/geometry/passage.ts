import type { Base } from "./base.ts";
import { areasNear, boxAround, wallsNear } from "./nearby.ts";
import { endOf, type Leg, legsOf, type Path } from "./path.ts";
import { type Cm, distance, HAIR, type Point } from "./point.ts";
import { contains, sidesOf } from "./polygon.ts";
import { distanceBetweenSegments, distanceToSegment } from "./segment.ts";
import { type Area, isBarrier, stopsFigures, type Table, type Wall } from "./terrain.ts";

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

/** What stops a base from sliding along a path, if anything does. */
export function obstruction(passage: Passage): Obstruction | undefined {
  const legs = legsOf(passage.path);
  return offTheTable(passage, legs) ?? baseInTheWay(passage, legs) ?? terrainInTheWay(passage, legs);
}

/** Whether a base could be set down at a point, clear of other bases, walls and impassable ground. */
export function hasRoom(table: Table, { id, at, base }: Base, others: readonly Base[]): boolean {
  const radius = base / 2 - HAIR;
  const box = boxAround([at], radius);
  const clearOf = ([from, to]: Leg): boolean => distanceToSegment(at, from, to) >= radius;
  return (
    marginToEdge(table, at) >= radius &&
    others.every((other) => other.id === id || distance(at, other.at) >= radius + other.base / 2) &&
    wallsNear(table, box).every((wall) => !isSolid(wall) || clearOf([wall.from, wall.to])) &&
    areasNear(table, box).every(
      ({ ground, outline }) =>
        ground !== "impassable" || (!contains(outline, at) && sidesOf(outline).every(clearOf)),
    )
  );
}

export function marginToEdge({ width, height }: Table, { x, y }: Point): Cm {
  return Math.min(x, y, width - x, height - y);
}

function isSolid(wall: Wall): boolean {
  return stopsFigures(wall) || isBarrier(wall);
}

/** A base that was set down too close to something may move away from it, but no closer. */
function tooClose(closest: Cm, needed: Cm, atStart: Cm): boolean {
  return closest < Math.min(needed, atStart) - HAIR;
}

function offTheTable({ table, mover }: Passage, legs: readonly Leg[]): Obstruction | undefined {
  const leaves = (from: Cm, to: Cm, size: Cm): boolean =>
    tooClose(to, mover.base / 2, from) || tooClose(size - to, mover.base / 2, size - from);
  return legs.some(([from, to]) => leaves(from.x, to.x, table.width) || leaves(from.y, to.y, table.height))
    ? { kind: "edge" }
    : undefined;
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
    } else if (distanceToSegment(endOf(path), wall.from, wall.to) < radius - HAIR) {
      return { kind: "astride", wall };
    }
  }
  const area = areasNear(table, box).find(
    ({ ground, outline }) =>
      ground === "impassable" &&
      legs.some((leg) => !contains(outline, leg[0]) && sidesOf(outline).some((side) => meets(leg, side))),
  );
  return area && { kind: "impassable", area };
}
