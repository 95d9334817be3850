import type { Point } from "../../../rules/geometry/point.ts";
import { cv, withOpenCv } from "../opencv.ts";
import type { EdgeMap, EdgePixel } from "./edges.ts";
import { type Line, lineThrough, offsetFrom, pixelsOn, pointAt, positionOn } from "./line.ts";
import { centreOf, radiusOf } from "./size.ts";
import type { Size } from "../raster.ts";

/** High enough that the table's sides are still found among the lines of a grid or a checked cloth. */
const MAX_LINES = 120;
/** A line needs the votes of this many clear edge pixels. */
const MIN_VOTES = 20;
/** The number of distinct directions in 180°. */
const DIRECTIONS = 360;
/** A pixel's own direction is rough, so it also votes for this many directions to either side. */
const SPREAD = 12;

/**
 * The straight lines that most edge pixels lie on, strongest first. Each has its origin where it comes
 * nearest to the picture's centre, and has that centre on its right, as the sides of a clockwise outline do.
 */
export function findLines(edges: EdgeMap): Line[] {
  const votes = new Votes(edges);
  for (const pixel of edges.pixels) votes.add(pixel, pixel.strength);

  const lines: Line[] = [];
  const spent = new Set<EdgePixel>();
  for (let peak = votes.peak(); peak && lines.length < MAX_LINES; peak = votes.peak()) {
    const voters = pixelsOn(peak, edges.pixels).filter((pixel) => !spent.has(pixel));
    // Removing these pixels' votes stops one edge from producing many nearly equal lines.
    for (const pixel of voters) {
      votes.add(pixel, -pixel.strength);
      spent.add(pixel);
    }
    lines.push(clockwiseAbout(centreOf(edges), fittedTo(voters)));
  }
  return lines;
}

/**
 * A Hough transform in which a pixel votes only for lines near its own direction, weighted by its strength.
 * OpenCV's version lets every pixel vote for every direction, and so finds more lines in grass than at a
 * table's edge.
 */
class Votes {
  /** A line through the picture's centre for each direction. */
  private readonly axes: readonly Line[];
  /** The greatest offset from an axis. */
  private readonly radius: number;
  /** A row for each direction, with a cell for each whole offset. */
  private readonly cells: Float32Array;

  constructor(size: Size) {
    this.axes = Array.from({ length: DIRECTIONS }, (_, row) =>
      lineThrough(centreOf(size), (row * Math.PI) / DIRECTIONS),
    );
    this.radius = radiusOf(size);
    this.cells = new Float32Array(DIRECTIONS * 2 * this.radius);
  }

  add(pixel: EdgePixel, weight: number): void {
    const nearest = Math.round((pixel.direction / Math.PI) * DIRECTIONS);
    for (let turn = -SPREAD; turn <= SPREAD; turn++) {
      const row = (nearest + turn + DIRECTIONS) % DIRECTIONS;
      const cell = (2 * row + 1) * this.radius + Math.floor(offsetFrom(this.axes[row] as Line, pixel));
      // The lines on both sides of the pixel get its vote, so that rounding does not split an edge.
      (this.cells[cell] as number) += weight;
      (this.cells[cell + 1] as number) += weight;
    }
  }

  /** The line with the most votes, if it has enough. */
  peak(): Line | undefined {
    const { cells, radius } = this;
    let best = 0;
    for (let cell = 1; cell < cells.length; cell++) {
      if ((cells[cell] as number) > (cells[best] as number)) best = cell;
    }
    if ((cells[best] as number) < MIN_VOTES) return undefined;
    const axis = this.axes[Math.floor(best / (2 * radius))] as Line;
    return lineThrough(pointAt(axis, 0, (best % (2 * radius)) - radius), axis.direction);
  }
}

function fittedTo(points: readonly Point[]): Line {
  return withOpenCv((own) => {
    const coordinates = points.flatMap(({ x, y }) => [x, y]);
    const list = own(cv.matFromArray(points.length, 1, cv.CV_32FC2, coordinates));
    const fit = own(new cv.Mat());
    cv.fitLine(list, fit, cv.DIST_L2, 0, 0, 0);
    const [dx = 1, dy = 0, x = 0, y = 0] = fit.data32F;
    return lineThrough({ x, y }, Math.atan2(dy, dx));
  });
}

function clockwiseAbout(centre: Point, line: Line): Line {
  const direction = offsetFrom(line, centre) < 0 ? line.direction + Math.PI : line.direction;
  return lineThrough(pointAt(line, positionOn(line, centre)), direction);
}
