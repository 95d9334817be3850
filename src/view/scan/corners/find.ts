import { greatest, maxIndex } from "d3-array";
import type { Point } from "../../../rules/geometry/point.ts";
import type { Raster } from "../raster.ts";
import { type EdgeMap, findEdges } from "./edges.ts";
import { evidenceFor, isConvincing, totalOf } from "./evidence.ts";
import { findLines } from "./hough.ts";
import { pointAt } from "./line.ts";
import { bestQuadrilaterals, type Quadrilateral } from "./quadrilaterals.ts";
import { divider } from "./regions.ts";
import { isSlanted } from "./slant.ts";

/** Every picture is searched at this length of its longer side. All lengths in this folder are at that scale. */
const WORKING_SIDE = 600;
/** A picture with a shorter side than this, before or after scaling, is too small to show a table. */
const MIN_SIZE = 64;

/**
 * Returns the table's corners in the photo's pixels, clockwise from the top left. A corner outside the photo
 * is placed where its sides would meet. Returns undefined if the picture should be left whole: a flat map,
 * part of a table, or a doubtful photo. `openCvReady` must have resolved.
 */
export function findCorners(picture: Raster): readonly Point[] | undefined {
  const scale = WORKING_SIDE / Math.max(picture.width, picture.height);
  const size = { width: Math.round(picture.width * scale), height: Math.round(picture.height * scale) };
  if (Math.min(picture.width, picture.height, size.width, size.height) < MIN_SIZE) return undefined;

  const outline = findOutline(findEdges(picture, size));
  if (!outline) return undefined;
  // The search's coordinates start at the first pixel's centre, and the result's at its corner.
  const corners = cornersOf(outline).map(({ x, y }) => ({
    x: ((x + 0.5) * picture.width) / size.width,
    y: ((y + 0.5) * picture.height) / size.height,
  }));
  // The slant is checked last, so that a map's frame wins over any accidental slanted outline inside it.
  return isSlanted(corners, picture) ? corners : undefined;
}

/** The quadrilateral with the most evidence, if that is enough. */
function findOutline(edges: EdgeMap): Quadrilateral | undefined {
  const divide = divider(edges);
  const candidates = bestQuadrilaterals(findLines(edges), edges).map((outline) => ({
    outline,
    evidence: evidenceFor(outline, divide(outline.sides)),
  }));
  const best = greatest(candidates, ({ evidence }) => totalOf(evidence));
  return best && isConvincing(best.evidence) ? best.outline : undefined;
}

/** The top left corner starts the side that runs most nearly to the right. */
function cornersOf({ sides }: Quadrilateral): Point[] {
  const top = maxIndex(sides, ({ line }) => line.unit.x);
  return [...sides.slice(top), ...sides.slice(0, top)].map(({ line, from }) => pointAt(line, from));
}
