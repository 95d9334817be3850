/** Turns the box and strokes that a GM drew into a first estimate for each pixel. */
import type { Box } from "../../../rules/geometry/nearby.ts";
import { legsOf, type Path, startOf } from "../../../rules/geometry/path.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import { distancesAcross } from "./distances.ts";
import { at, type Crop, type Plane } from "./crop.ts";

/** A line over something that belongs to the piece, or over something that does not. */
export interface Stroke {
  readonly adds: boolean;
  readonly path: Path;
}

/** Half a stroke's width, and how far its influence reaches, in pixels of the crop. */
const [STROKE, REACH] = [2, 20];
/** The exponent of the superellipse that is assumed as a piece's shape: 2 is an oval, and infinity a rectangle. */
const SQUARENESS = 2.5;

export interface Hints {
  /**
   * 0 at the box's centre, and 1 at the middle of its sides. It is lower near a stroke that adds, and higher
   * near one that takes away.
   */
  readonly radius: Plane;
  /** 1 under a stroke that adds, -1 under one that takes away or outside the box, and otherwise 0. */
  readonly certain: Plane;
  /** From 1 beside a stroke that adds to -1 beside one that takes away, and 0 far from any. */
  readonly pull: Plane;
}

/** The box and the strokes are in the picture's pixels. Where strokes cross, the later one wins. */
export function hintsFrom(
  crop: Crop,
  channels: readonly Plane[],
  box: Box,
  strokes: readonly Stroke[],
): Hints {
  const first = crop.fromPicture({ x: box.left, y: box.top });
  const last = crop.fromPicture({ x: box.right, y: box.bottom });
  const across = crop.plane((_, { x }) => Math.abs((2 * (x - first.x)) / (last.x - first.x) - 1));
  const down = crop.plane((_, { y }) => Math.abs((2 * (y - first.y)) / (last.y - first.y) - 1));
  let certain = crop.plane((pixel) => (Math.max(at(across, pixel), at(down, pixel)) > 1 ? -1 : 0));
  let pull = crop.plane(() => 0);

  for (const { adds, path } of strokes) {
    const sign = adds ? 1 : -1;
    const legs = legsOf([startOf(path), ...path].map((point) => crop.fromPicture(point)));
    const gaps = crop.plane((_, centre) =>
      legs.reduce((least, leg) => Math.min(least, distanceToSegment(centre, ...leg)), Infinity),
    );
    const spread = distancesAcross(
      crop,
      channels,
      gaps.map((gap) => (gap <= STROKE ? 0 : Infinity)),
    );
    certain = certain.map((before, pixel) => (at(gaps, pixel) <= STROKE ? sign : before));
    pull = pull.map((before, pixel) => before + (sign - before) * Math.exp(-at(spread, pixel) / REACH));
  }

  const radius = crop.plane((pixel) => {
    const plain = (at(across, pixel) ** SQUARENESS + at(down, pixel) ** SQUARENESS) ** (1 / SQUARENESS);
    const towards = at(pull, pixel) > 0 ? Math.min(plain, 0.4) : Math.max(plain, 1);
    return plain + (towards - plain) * Math.abs(at(pull, pixel));
  });
  return { radius, certain, pull };
}
