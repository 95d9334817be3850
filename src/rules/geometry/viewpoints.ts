/** Whether a moving base ever has a target in sight, answered exactly from a few places on its path. */
import type { Base } from "./base.ts";
import { raisedNear } from "./elevation.ts";
import { slitsNear } from "./firing-slits.ts";
import { boxAt } from "./nearby.ts";
import { type Leg, legsOf, type Path } from "./path.ts";
import {
  bearing,
  between,
  type Cm,
  distance,
  EPSILON,
  type Point,
  sideOfLine,
  step,
  within,
} from "./point.ts";
import { sidesOf } from "./polygon.ts";
import { crossingShare, distanceToSegment } from "./segment.ts";
import { areasNear, wallsNear } from "./terrain-near.ts";
import { stopsSight, type Table } from "./terrain.ts";

export interface ViewpointQuery {
  readonly table: Table;
  readonly path: Path;
  readonly target: Point;
  /** From centre to centre. */
  readonly range: Cm;
  /** The bases that block a line. */
  readonly others: readonly Base[];
}

/**
 * Sample points on a path that cover every distinct view of a target within range. The view changes only at the
 * edge of a blocker or of its shadow, so the samples are those crossings and one point between each two.
 */
export function* viewpointsOn({ table, path, target, range, others }: ViewpointQuery): Iterable<Point> {
  const legs = legsOf(path).filter(([from, to]) => within(distanceToSegment(target, from, to), range));
  if (legs.length === 0) return;
  const box = boxAt(target, range + EPSILON);
  const edges = [
    ...wallsNear(table, box)
      .filter(stopsSight)
      .map(({ from, to }): Leg => [from, to]),
    ...areasNear(table, box).flatMap(({ tall, outline }) => (tall ? sidesOf(outline) : [])),
  ];
  const corners = [...edges.flat(), ...others.flatMap((base) => tangentsTo(base, target))];

  for (const leg of legs) {
    const inRange = sharesOnCircle(leg, target, range);
    const [first, last] = [clamp(inRange[0] ?? 0), clamp(inRange[1] ?? 1)];
    const changes = [
      ...edges.flatMap((edge) => crossingShare(...leg, ...edge) ?? []),
      ...corners.map((corner) => shareOnLine(leg, target, corner)),
      ...others.flatMap(({ at, base }) => sharesOnCircle(leg, at, base / 2)),
      // Among heights, windows and loopholes the view can change anywhere, so there it is tried at each centimetre too.
      ...(raisedNear(table, box).length > 0 || slitsNear(table, target, range).length > 0
        ? Array.from({ length: distance(...leg) }, (_, cm) => cm / distance(...leg))
        : []),
    ].filter((share) => share > first && share < last);

    let previous = first;
    yield between(...leg, first);
    for (const share of new Set([...changes.sort((a, b) => a - b), last])) {
      yield between(...leg, (previous + share) / 2);
      yield between(...leg, share);
      previous = share;
    }
  }
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}

/** A point on each of the two lines from `eye` that graze a base. */
function tangentsTo({ at, base }: Base, eye: Point): Point[] {
  const spread = Math.asin(Math.min(1, base / 2 / distance(eye, at)));
  return [-spread, spread].map((turn) => step(eye, bearing(eye, at) + turn, 1));
}

/** How far along a leg it meets the line through two points. Not finite if it never does. */
function shareOnLine([from, to]: Leg, a: Point, b: Point): number {
  const [before, after] = [sideOfLine(a, b, from), sideOfLine(a, b, to)];
  return before / (before - after);
}

/** How far along a leg its line enters and leaves a circle. If it misses, both are where it comes nearest. */
function sharesOnCircle([from, to]: Leg, centre: Point, radius: Cm): number[] {
  const length = distance(from, to);
  if (length === 0) return [];
  const along = ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / length;
  const halfChord = Math.sqrt(Math.max(0, radius ** 2 - (sideOfLine(from, to, centre) / length) ** 2));
  return [(along - halfChord) / length, (along + halfChord) / length];
}
