/** The points at which a cheapest way may turn. */
import simplify from "simplify-js";
import { TOUCH } from "../geometry/base.ts";
import { boxAt } from "../geometry/nearby.ts";
import type { Leg } from "../geometry/path.ts";
import { bearing, between, type Cm, distance, EPSILON, type Point, step } from "../geometry/point.ts";
import { contains, isClockwise, type Outline, sidesOf } from "../geometry/polygon.ts";
import { nearestPoint } from "../geometry/segment.ts";
import type { Wall } from "../geometry/terrain.ts";
import type { Course, Feature } from "./course.ts";
import { gapTo } from "./obstacle.ts";

export interface Turn {
  readonly at: Point;
  /** What it goes round, if anything. */
  readonly pivot: Point | undefined;
}

/** A way goes round a circle by the corners of a polygon with this many sides. */
const CORNERS = 12;
const HALF_TURN = Math.PI / CORNERS;
/** An outline with more corners than this is simplified to this tolerance, and given that much more clearance. */
const FINE_OUTLINE = { corners: 32, tolerance: 0.2 };
/** The points along a wall or the side of rough ground are spread out if there would be more than this. */
const MOST_ALONG = 100;

/** Gives the turns of each feature once, and those of a corner once though several walls end at it. */
export class Turns {
  readonly #met = new Set<object | string>();

  constructor(
    private readonly course: Course,
    /** How far apart the turns are along the side of rough ground. */
    private readonly spacing: Cm,
    /** Where ways begin. One that is close to an obstacle needs turns of its own to get round it. */
    private readonly starts: readonly Point[] = [],
  ) {}

  of(feature: Feature): Turn[] {
    if ("outline" in feature) return this.isNew(feature) ? this.roundRough(feature.outline) : [];
    const { from, to, radius, wall, area } = feature;
    if (!this.isNew(area ?? feature)) return [];
    if (area) {
      const { corners, clearance } = cornersOf(area.outline);
      return corners.flatMap((corner) => this.round(corner, clearance));
    }
    const beside = wall ? legsOver(this.course, wall, 2 * this.spacing).flat() : [];
    return [...this.round(from, radius), ...this.round(to, radius), ...beside.map(freeTurn)];
  }

  /** The corners of a polygon about a circle, and of a side of it that runs through each narrow gap beside it. */
  round(pivot: Point, size: Cm): Turn[] {
    if (!this.isNew(`${pivot.x} ${pivot.y} ${size}`)) return [];
    const inner = this.course.radius + size;
    const outer = inner / Math.cos(HALF_TURN);
    const turns = Array.from({ length: CORNERS }, (_, turn) =>
      step(pivot, 2 * turn * HALF_TURN, outer + EPSILON),
    );
    const toStarts = this.starts.filter((at) => distance(pivot, at) < outer).map((at) => bearing(pivot, at));
    for (const toward of [...narrowGaps(this.course, pivot, inner, outer), ...toStarts])
      turns.push(step(pivot, toward - HALF_TURN, outer), step(pivot, toward + HALF_TURN, outer));
    return turns.map((at) => ({ at, pivot }));
  }

  /** Only the base's centre must keep out. A way that goes in bends where it does, as light does in water. */
  private roundRough(outline: Outline): Turn[] {
    const { corners, clearance } = cornersOf(outline);
    const outward = isClockwise(corners) ? -Math.PI / 2 : Math.PI / 2;
    const margin = clearance + TOUCH / 5;
    return sidesOf(corners).flatMap(([from, to], index, sides) => {
      const [before] = sides.at(index - 1) ?? [from];
      const out = bearing(from, to) + outward;
      const corner = step(step(from, out, margin), bearing(before, from) + outward, margin);
      const along = this.course.costs.rough < Infinity ? pointsAlong(from, to, this.spacing) : [];
      return [corner, ...along.map((at) => step(at, out, margin))].map(freeTurn);
    });
  }

  private isNew(key: object | string): boolean {
    return this.#met.size < this.#met.add(key).size;
  }
}

/** Returns true if a leg is roughly tangent to what a turn goes round. A cheapest way has no other legs. */
export function isTangent({ at, pivot }: Turn, other: Point): boolean {
  if (!pivot) return true;
  const radius = distance(at, pivot);
  const inward = (pivot.x - at.x) * (other.x - at.x) + (pivot.y - at.y) * (other.y - at.y);
  // A start or a goal that touches the obstacle is inside its polygon, and has no tangent.
  return Math.abs(inward) <= TANGENT * radius * distance(at, other) || distance(pivot, other) < radius;
}

const TANGENT = Math.sin(2 * HALF_TURN);

/** The shortest legs that go squarely over a wall, if it can be crossed. */
export function legsOver(course: Course, wall: Wall, spacing: Cm): Leg[] {
  if (course.costs.stepsOver(wall) || !course.canCross(wall)) return [];
  const across = bearing(wall.from, wall.to) + Math.PI / 2;
  const clear = course.radius + TOUCH / 5;
  const beside = (on: Point, side: number): Point => {
    const isWide = wall.edgeOf?.obstacle && contains(wall.edgeOf.outline, step(on, across, side * TOUCH));
    return step(on, across, side * (isWide ? wall.width + 2 * clear : clear));
  };
  return pointsAlong(wall.from, wall.to, spacing).map((on) => [beside(on, -1), beside(on, 1)]);
}

/** The directions from a pivot in which the base fits past its circle, but may not fit past its polygon. */
function narrowGaps(course: Course, pivot: Point, inner: Cm, outer: Cm): number[] {
  const { radius, table } = course;
  const isNarrow = (room: Cm): boolean => room - radius >= inner - EPSILON && room - radius < outer;
  const toEdges = [table.width - pivot.x, table.height - pivot.y, pivot.x, pivot.y];
  return [
    ...toEdges.flatMap((room, quarter) => (isNarrow(room) ? (quarter * Math.PI) / 2 : [])),
    ...course.near
      .obstacles(boxAt(pivot, outer + radius))
      .filter((obstacle) => isNarrow(gapTo(obstacle, pivot)))
      .map(({ from, to }) => bearing(pivot, nearestPoint(pivot, from, to))),
  ];
}

/** There is an odd number of them, since a base may fit through a door only at its middle. */
function pointsAlong(from: Point, to: Point, spacing: Cm): Point[] {
  const count = 1 + 2 * Math.floor(Math.min(MOST_ALONG, Math.ceil(distance(from, to) / spacing)) / 2);
  return Array.from({ length: count }, (_, index) => between(from, to, (index + 0.5) / count));
}

export function freeTurn(at: Point): Turn {
  return { at, pivot: undefined };
}

const cornerCache = new WeakMap<Outline, Outline>();

function cornersOf(outline: Outline): { corners: Outline; clearance: Cm } {
  if (outline.length <= FINE_OUTLINE.corners) return { corners: outline, clearance: 0 };
  const corners = cornerCache.get(outline) ?? simplify([...outline], FINE_OUTLINE.tolerance, true);
  cornerCache.set(outline, corners);
  return { corners, clearance: FINE_OUTLINE.tolerance };
}
