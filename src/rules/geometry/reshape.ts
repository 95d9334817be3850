/** A new outline for an area, which its parts follow. */
import { isOpening, JOINT } from "./openings.ts";
import { partsOf, tableWith } from "./parts.ts";
import {
  between,
  centroid,
  distance,
  EPSILON,
  type Point,
  roundedPoint,
  sideOfLine,
  toward,
} from "./point.ts";
import { type Outline, sidesOf } from "./polygon.ts";
import { distanceToSegment, nearestShare } from "./segment.ts";
import type { Area, Table, Wall } from "./terrain.ts";

/** Where a point goes when each corner moves, by mean value coordinates. A point on a side stays on that side. */
function followerOf(before: Outline, after: Outline): (point: Point) => Point {
  const [sides, moved] = [sidesOf(before), sidesOf(after)];
  return (point) => {
    const sum = { x: 0, y: 0, weight: 0 };
    for (const [index, [a, b]] of sides.entries()) {
      const [newA, newB] = moved[index] ?? [a, b];
      if (distanceToSegment(point, a, b) <= JOINT / 2)
        return roundedPoint(between(newA, newB, nearestShare(point, a, b)));
      const [toA, toB] = [distance(point, a), distance(point, b)];
      const dot = (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y);
      const tangent = sideOfLine(point, a, b) / (toA * toB + dot);
      sum.x += tangent * (newA.x / toA + newB.x / toB);
      sum.y += tangent * (newA.y / toA + newB.y / toB);
      sum.weight += tangent * (1 / toA + 1 / toB);
    }
    return Math.abs(sum.weight) < EPSILON
      ? point
      : roundedPoint({ x: sum.x / sum.weight, y: sum.y / sum.weight });
  };
}

/** Gives each opening its old width again, as far as the wall on either side has room. */
function withWidthsKept(walls: readonly Wall[], old: readonly Wall[]): Wall[] {
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
  const jambs = new Map<string, Point>();
  const solid = walls.filter((wall) => !isOpening(wall));
  for (const [index, wall] of walls.entries()) {
    const was = old[index] ?? wall;
    const growth = (distance(was.from, was.to) - distance(wall.from, wall.to)) / 2;
    if (!isOpening(wall) || Math.abs(growth) < JOINT) continue;
    for (const [end, other] of [
      [wall.from, wall.to],
      [wall.to, wall.from],
    ] as const) {
      const probe = toward(end, other, -Math.max(JOINT, 2 * growth));
      if (
        solid.some(
          ({ from, to }) =>
            distanceToSegment(probe, from, to) < JOINT / 2 &&
            Math.min(distance(end, from), distance(end, to)) < JOINT,
        )
      )
        jambs.set(keyOf(end), roundedPoint(toward(end, other, -growth)));
    }
  }
  return walls.map((wall) => ({
    ...wall,
    from: jambs.get(keyOf(wall.from)) ?? wall.from,
    to: jambs.get(keyOf(wall.to)) ?? wall.to,
  }));
}

/** Moves the corners of an area to those of an outline with as many. Its walls stretch, and its other parts keep their shape. */
export function reshaped(table: Table, area: Area, outline: Outline): Table {
  const follow = followerOf(area.outline, outline);
  const parts = partsOf(table, area.id);
  const walls = parts.filter((part) => "from" in part);
  const stretched = walls.map((wall) => ({ ...wall, from: follow(wall.from), to: follow(wall.to) }));
  const areas = parts
    .filter((part) => "outline" in part)
    .map((part) => {
      const was = centroid(part.outline);
      const now = follow(was);
      return {
        ...part,
        outline: part.outline.map(({ x, y }) => roundedPoint({ x: x + now.x - was.x, y: y + now.y - was.y })),
      };
    });
  return tableWith(table, [{ ...area, outline }, ...areas, ...withWidthsKept(stretched, walls)]);
}

/** Gives an area a new corner at `to`, in the side that ends at the corner `index`. Its wall bends there, but never in an opening. */
export function withCornerAdded(
  table: Table,
  area: Area,
  index: number,
  to: Point,
  newId: () => string,
): Table {
  const middle = centroid([...area.outline, ...area.outline].slice(index - 1, index + 1));
  const wall = table.walls.find(
    (each) => each.partOf === area.id && distanceToSegment(middle, each.from, each.to) <= JOINT / 2,
  );
  const isAtJoint = wall && Math.min(distance(middle, wall.from), distance(middle, wall.to)) <= JOINT;
  const isBent = wall && !isAtJoint && !isOpening(wall);
  const corner = wall && !isAtJoint && isOpening(wall) ? wall.to : roundedPoint(middle);
  const halves = isBent
    ? [
        { ...wall, to: corner },
        { ...wall, id: newId(), from: corner },
      ]
    : [];
  const ready = { ...area, outline: area.outline.toSpliced(index, 0, corner) };
  return reshaped(tableWith(table, halves), ready, ready.outline.with(index, to));
}
