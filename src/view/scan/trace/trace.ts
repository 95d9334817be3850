import { contours } from "d3-contour";
import simplify from "simplify-js";
import { cutHoles } from "../../../rules/geometry/holes.ts";
import { type Box, boxAround } from "../../../rules/geometry/nearby.ts";
import { startOf } from "../../../rules/geometry/path.ts";
import { areaOf, contains, type Outline } from "../../../rules/geometry/polygon.ts";
import { withOpenCv } from "../opencv.ts";
import type { Raster } from "../raster.ts";
import { channelsOf } from "./colours.ts";
import { Crop, type Plane } from "./crop.ts";
import { evidenceOfPiece } from "./evidence.ts";
import { hintsFrom, type Stroke } from "./hints.ts";

/** The tolerance for simplifying an outline, in pixels of the crop. */
const SIMPLIFY_TOLERANCE = 0.8;
/** The room that is left round a stroke which adds, as a share of the box's longer side. */
const STROKE_MARGIN = 0.1;

/**
 * The outline of the piece in a loose box, all in the picture's pixels. A stroke that adds can give further
 * outlines, and one that takes away can make a hole. The box may reach past the picture.
 */
export function tracePiece(picture: Raster, drawn: Box, strokes: readonly Stroke[] = []): Outline[] {
  const box = grownOver(drawn, strokes);
  const across = Math.min(picture.width, box.right) - Math.max(0, box.left);
  const down = Math.min(picture.height, box.bottom) - Math.max(0, box.top);
  if (across <= 0 || down <= 0) return [];

  return withOpenCv((own) => {
    const crop = new Crop(own, picture, box);
    const channels = channelsOf(own, crop);
    const evidence = evidenceOfPiece(own, crop, channels, hintsFrom(crop, channels, box, strokes));
    const isStroked = (outline: Outline, adds: boolean): boolean =>
      strokes.some((stroke) => stroke.adds === adds && stroke.path.some((at) => contains(outline, at)));
    return patchesOf(crop, evidence)
      .filter(({ outer }, rank) => rank === 0 || isStroked(outer, true))
      .map(({ outer, holes }) =>
        cutHoles(
          outer,
          holes.filter((hole) => isStroked(hole, false)),
        ),
      );
  });
}

/** Enlarges the box to include every stroke that adds. */
function grownOver({ left, top, right, bottom }: Box, strokes: readonly Stroke[]): Box {
  const added = boxAround(
    strokes.flatMap(({ adds, path }) => (adds ? path : [])),
    STROKE_MARGIN * Math.max(right - left, bottom - top),
  );
  return {
    left: Math.min(left, added.left),
    top: Math.min(top, added.top),
    right: Math.max(right, added.right),
    bottom: Math.max(bottom, added.bottom),
  };
}

/** Returns the regions where the evidence is positive, largest first. */
function patchesOf(crop: Crop, evidence: Plane): { outer: Outline; holes: Outline[] }[] {
  const outlineOf = (ring: readonly number[][]): Outline => {
    const corners = ring.slice(1).map(([x = 0, y = 0]) => ({ x, y }));
    return simplify([...corners, startOf(corners)], SIMPLIFY_TOLERANCE, true)
      .slice(1)
      .map((corner) => crop.toPicture(corner));
  };
  const isArea = ({ length }: Outline): boolean => length > 2;
  return contours()
    .size([crop.width, crop.height])
    .contour([...evidence], 0)
    .coordinates.map((rings) => rings.map(outlineOf))
    .flatMap(([outer = [], ...holes]) => (isArea(outer) ? { outer, holes: holes.filter(isArea) } : []))
    .sort((a, b) => areaOf(b.outer) - areaOf(a.outer));
}
