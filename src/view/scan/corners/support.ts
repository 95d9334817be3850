import { colourAt, type EdgeMap } from "./edges.ts";
import { type Line, pixelsOn, pointAt, positionOn } from "./line.ts";
import { inPicture, radiusOf } from "./size.ts";

/** Edge strength is averaged over this many pixels each way along a line, so that only unbroken runs count. */
const RUN = 5;
/** Mere texture can reach this mean strength, so it counts as no edge. */
const NOISE_STRENGTH = 0.2;
/** This mean strength counts as a full edge. A stronger edge is no more likely to be the table's. */
const CLEAR_STRENGTH = 0.7;
/** Colours are compared at these distances on both sides of a line, which is past any thin drawn stroke. */
const CONTRAST_OFFSETS = [3, 5, 7];
/** The difference of colour, in CIELAB units, that counts as half the full contrast. */
const HALF_CONTRAST = 10;

/**
 * Measures the picture along a line. Each measure is a length in pixels between two positions on the line,
 * and takes constant time.
 */
export class Support {
  /** The greatest distance from the line's origin that can be in the picture. */
  private readonly radius: number;
  private readonly seenTotals: Float32Array;
  private readonly edgeTotals: Float32Array;
  private readonly contrastTotals: readonly Float32Array[];

  constructor(line: Line, edges: EdgeMap) {
    const radius = radiusOf(edges);
    const positions = Array.from({ length: 2 * radius }, (_, index) => index - radius);
    const seen = positions.map((position) => Number(inPicture(edges, pointAt(line, position))));
    const edge = unbroken(strengthsAlong(line, edges, radius)).map((value, index) =>
      seen[index] ? value : 0,
    );
    const steps = positions.map((position, index) => (edge[index] ? stepAcross(line, position, edges) : []));

    this.radius = radius;
    this.seenTotals = runningTotals(seen);
    this.edgeTotals = runningTotals(edge);
    this.contrastTotals = [0, 1, 2].map((channel) =>
      runningTotals(edge.map((value, index) => value * (steps[index]?.[channel] ?? 0))),
    );
  }

  /** The length that is inside the picture. */
  seen(from: number, to: number): number {
    return this.sum(this.seenTotals, from, to);
  }

  /** The length that has an edge along it. */
  edge(from: number, to: number): number {
    return this.sum(this.edgeTotals, from, to);
  }

  /**
   * The length that has an edge between two colours, always in the same order. A grid line has the same
   * colour on both sides, and the changes along a row of chess squares cancel out.
   */
  contrast(from: number, to: number): number {
    return Math.sqrt(this.contrastTotals.reduce((sum, totals) => sum + this.sum(totals, from, to) ** 2, 0));
  }

  private sum(totals: Float32Array, from: number, to: number): number {
    return (totals[this.indexOf(to)] as number) - (totals[this.indexOf(from)] as number);
  }

  private indexOf(position: number): number {
    return Math.max(0, Math.min(2 * this.radius, Math.round(position) + this.radius));
  }
}

/** The strength of the strongest edge pixel at each whole position, from `-reach` on. */
function strengthsAlong(line: Line, edges: EdgeMap, radius: number): number[] {
  const strengths = new Array<number>(2 * radius).fill(0);
  for (const pixel of pixelsOn(line, edges.pixels)) {
    // Pixels on a diagonal are more than one apart, so each covers the positions on both sides of it.
    const before = Math.floor(positionOn(line, pixel)) + radius;
    for (const index of [before, before + 1]) {
      strengths[index] = Math.max(strengths[index] ?? 0, pixel.strength);
    }
  }
  return strengths;
}

/** Returns, for each position, the confidence from 0 to 1 that it is in an unbroken run of edge pixels. */
function unbroken(strengths: readonly number[]): number[] {
  return strengths.map((_, index) => {
    let total = 0;
    for (let near = Math.max(0, index - RUN); near <= index + RUN; near++) total += strengths[near] ?? 0;
    const share = (total / (2 * RUN + 1) - NOISE_STRENGTH) / (CLEAR_STRENGTH - NOISE_STRENGTH);
    return Math.max(0, Math.min(1, share));
  });
}

/** The change of colour from a line's left to its right, scaled to a length below 1. */
function stepAcross(line: Line, position: number, edges: EdgeMap): number[] {
  let step = [0, 0, 0];
  for (const offset of CONTRAST_OFFSETS) {
    const left = colourAt(edges, pointAt(line, position, -offset));
    const right = colourAt(edges, pointAt(line, position, offset));
    step = step.map((sum, channel) => sum + (right[channel] as number) - (left[channel] as number));
  }
  const scale = Math.hypot(...step) + HALF_CONTRAST * CONTRAST_OFFSETS.length;
  return step.map((sum) => sum / scale);
}

/** The sum of the values before each index, up to the sum of all. */
function runningTotals(values: readonly number[]): Float32Array {
  const totals = new Float32Array(values.length + 1);
  values.forEach((value, index) => {
    totals[index + 1] = (totals[index] as number) + value;
  });
  return totals;
}
