/** Draws the edge of any shape that can say whether it holds a point. */
import { between, type Cm, distance, type Point } from "../geometry/point.ts";

export interface Shape {
  /** It lies wholly within `radius` of `centre`. */
  readonly centre: Point;
  readonly radius: Cm;
  /** A part or a hole that is narrower than this may be missed. */
  readonly detail: Cm;
  /** No side of a ring strays further than this from the true edge. */
  readonly tolerance: Cm;
  /** A quick test, which every point of the shape passes. */
  mayHold(this: void, point: Point): boolean;
  /** Asked only of points that pass the quick test. */
  holds(this: void, point: Point): boolean;
}

const SHORTEST_SIDE: Cm = 0.05;
const MAX_SPLITS = 6;

/** Returns rings whose corners all lie in the shape, and which have it on their right hand. */
export function trace(shape: Shape): Point[][] {
  if (shape.radius <= 0) return [];
  return roughRings(shape).map((ring) =>
    ring.flatMap((from, index) => [from, ...cornersBetween(shape, from, ring[index + 1] ?? ring[0] ?? from)]),
  );
}

function isIn({ mayHold, holds }: Shape, point: Point): boolean {
  return mayHold(point) && holds(point);
}

/** Marching squares, with each corner of a ring moved onto the true edge. */
function roughRings(shape: Shape): Point[][] {
  const { centre, radius, detail } = shape;
  const half = Math.floor(radius / detail) + 1;
  const size = 2 * half + 1;
  const pointOf = (node: number): Point => ({
    x: centre.x + ((node % size) - half) * detail,
    y: centre.y + (Math.floor(node / size) - half) * detail,
  });
  const inside = new Uint8Array(size * size).map((_, node) => Number(isIn(shape, pointOf(node))));

  // A side of a square that the edge cuts is known by its two nodes, the one inside first.
  const cuts = new Map<number, { at: Point; next: number }>();
  const keyOf = (held: number, other: number): number => held * size * size + other;
  for (let first = 0; first < size * (size - 1) - 1; first++) {
    const count = [0, 1, size + 1, size].reduce((sum, offset) => sum + (inside[first + offset] ?? 0), 0);
    if (count === 0 || count === 4) continue;
    const nodeAt = (turn: number): number => first + ([0, 1, size + 1, size][turn & 3] ?? 0);
    const isHeld = (turn: number): boolean => inside[nodeAt(turn)] === 1;
    const isJoined =
      count === 2 &&
      isHeld(0) === isHeld(2) &&
      isIn(shape, between(pointOf(nodeAt(0)), pointOf(nodeAt(2)), 0.5));
    for (let turn = 0; turn < 4; turn++) {
      if (!isHeld(turn) || isHeld(turn + 1)) continue;
      // Going clockwise, the edge leaves the square's rim here, and comes back to it where the shape begins again.
      let back = isJoined ? turn + 2 : turn;
      while (isHeld(back - 1)) back--;
      cuts.set(keyOf(nodeAt(turn), nodeAt(turn + 1)), {
        at: edgeBetween(shape, pointOf(nodeAt(turn)), pointOf(nodeAt(turn + 1))),
        next: keyOf(nodeAt(back), nodeAt(back - 1)),
      });
    }
  }

  const rings: Point[][] = [];
  for (const [start] of cuts) {
    const ring: Point[] = [];
    for (let key = start, cut = cuts.get(key); cut; key = cut.next, cut = cuts.get(key)) {
      ring.push(cut.at);
      cuts.delete(key);
    }
    rings.push(ring);
  }
  return rings;
}

/** The corners that a side needs in order to follow a curve, or to reach into a notch. */
function cornersBetween(shape: Shape, from: Point, to: Point, splits = 0): Point[] {
  const length = distance(from, to);
  if (length < SHORTEST_SIDE || splits === MAX_SPLITS) return [];
  const inward = (depth: Cm): Point => ({
    x: (from.x + to.x) / 2 - ((to.y - from.y) * depth) / length,
    y: (from.y + to.y) / 2 + ((to.x - from.x) * depth) / length,
  });
  const isCutIn = !isIn(shape, inward(shape.tolerance));
  if (!isCutIn && !isIn(shape, inward(-shape.tolerance))) return [];

  const sign = isCutIn ? 1 : -1;
  for (let depth = shape.tolerance; depth < shape.detail; depth *= 4) {
    const [near, far] = [inward(sign * depth), inward(sign * Math.min(4 * depth, shape.detail))];
    if (isIn(shape, far) !== isCutIn) continue;
    const corner = isCutIn ? edgeBetween(shape, far, near) : edgeBetween(shape, near, far);
    return [
      ...cornersBetween(shape, from, corner, splits + 1),
      corner,
      ...cornersBetween(shape, corner, to, splits + 1),
    ];
  }
  return [];
}

/** The last point of the shape on a line that leaves it. Mostly it is the quick test that decides where. */
function edgeBetween(shape: Shape, held: Point, other: Point): Point {
  const likely = shape.mayHold(other) ? other : bisect(shape, shape.mayHold, held, other);
  return likely !== other && shape.holds(likely)
    ? likely
    : bisect(shape, (point) => isIn(shape, point), held, likely);
}

function bisect(
  { tolerance }: Shape,
  passes: (point: Point) => boolean,
  passed: Point,
  failed: Point,
): Point {
  while (distance(passed, failed) > tolerance / 2) {
    const middle = between(passed, failed, 0.5);
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return passed;
}
