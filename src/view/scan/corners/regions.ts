import { mean, range, sum } from "d3-array";
import type { Point } from "../../../rules/geometry/point.ts";
import { type Colour, colourAt, type EdgeMap } from "./edges.ts";
import { offsetFrom, pointAt } from "./line.ts";
import type { Side } from "./side.ts";

/** How an outline divides a picture's colours. Each measure is from 0 to 1, and near 1 for a table's. */
export interface Division {
  /** How much the colours inside the outline differ from those outside. */
  readonly separation: number;
  /** How well the strip just inside matches the inside, on the worst side. It is low if the outline includes background. */
  readonly innerFit: number;
  /** How much the strip just outside looks like the outside, at the worst side. It is low if table is cut off. */
  readonly outerFit: number;
}

/** The distance in pixels between the points at which colours are sampled. */
const SPACING = 7;
/** The distances from a side at which its strips are sampled. */
const STRIP_OFFSETS = [4, 8, 12];
/** The range of lightness, and of either hue axis, that counts as one colour. */
const BIN = { lightness: 12.5, hue: 10 };
/** The number of bins along each axis. Stronger hues fall into the outermost. */
const BINS = { lightness: 8, hue: 16 };
/** Added to every colour's share of both regions, so that a colour found in neither is neutral. */
const SMOOTHING = 1e-4;

interface Sample extends Point {
  readonly bin: number;
}

/** The share of a region that has each bin's colour. */
type Histogram = Float32Array;

/** Samples a picture's colours once, and returns a function that measures how any outline divides them. */
export function divider(edges: EdgeMap): (sides: readonly Side[]) => Division {
  const samples = range(SPACING / 2, edges.height, SPACING).flatMap((y) =>
    range(SPACING / 2, edges.width, SPACING).map((x) => ({ x, y, bin: binOf(colourAt(edges, { x, y })) })),
  );
  return (sides) => {
    const [inside, outside] = split(samples, sides).map(histogramOf) as [Histogram, Histogram];
    const inner = sides.map((side) => fit(stripOf(side, 1, edges), inside, outside));
    const outer = sides.map((side) => fit(stripOf(side, -1, edges), outside, inside));
    return {
      separation: 1 - overlap(inside, outside),
      innerFit: Math.min(...inner),
      outerFit: Math.min(...outer),
    };
  };
}

function binOf([lightness, a, b]: Colour): number {
  return (level(lightness / BIN.lightness, BINS.lightness) * BINS.hue + hueLevel(a)) * BINS.hue + hueLevel(b);
}

/** Grey is in the middle of a bin, so that noise does not spread it over four. */
function hueLevel(value: number): number {
  return level(value / BIN.hue + (BINS.hue + 1) / 2, BINS.hue);
}

function level(value: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(value)));
}

/** The bins of the samples inside an outline, and of those outside. */
function split(samples: readonly Sample[], sides: readonly Side[]): [number[], number[]] {
  const inside: number[] = [];
  const outside: number[] = [];
  for (const sample of samples) {
    (sides.every(({ line }) => offsetFrom(line, sample) > 0) ? inside : outside).push(sample.bin);
  }
  return [inside, outside];
}

function histogramOf(bins: readonly number[]): Histogram {
  const shares = new Float32Array(BINS.lightness * BINS.hue ** 2);
  for (const bin of bins) (shares[bin] as number) += 1 / bins.length;
  return shares;
}

/** The Bhattacharyya coefficient: 1 for equal histograms, and 0 for those with no colour in common. */
function overlap(a: Histogram, b: Histogram): number {
  return sum(a, (share, bin) => Math.sqrt(share * (b[bin] as number)));
}

/** Returns the colour bins of the strip along a side's visible part: the inner strip for 1, and the outer for -1. */
function stripOf({ line, support, from, to }: Side, direction: 1 | -1, edges: EdgeMap): number[] {
  const bins: number[] = [];
  for (let position = from; position < to; position += SPACING) {
    if (support.seen(position, position + 1) === 0) continue;
    for (const offset of STRIP_OFFSETS)
      bins.push(binOf(colourAt(edges, pointAt(line, position, direction * offset))));
  }
  return bins;
}

/** The mean probability that a colour of a strip comes from the region `own` and not from `other`. */
function fit(strip: readonly number[], own: Histogram, other: Histogram): number {
  const share = (histogram: Histogram, bin: number): number => (histogram[bin] as number) + SMOOTHING;
  return mean(strip, (bin) => share(own, bin) / (share(own, bin) + share(other, bin))) ?? 0;
}
