/** The colours of a crop, and how well they tell the piece from the ground. */
import { deviation, mean, sum } from "d3-array";
import { cv, type Own } from "../opencv.ts";
import { at, type Crop, type Plane } from "./crop.ts";

/** Added to a channel's standard deviation, so that noise is not amplified. */
const NOISE = 2;
/** Each channel's histogram has `BINS` bins, and covers `RANGE` standard deviations on each side of the mean. */
const [BINS, RANGE] = [24, 3];
/** The share of pixels that is assumed for a colour that never occurs. */
const UNSEEN = 1e-5;

/** Brightness and two axes of hue, each in standard deviations, so that a faint hue counts as much as a deep shadow. */
export function channelsOf(own: Own, crop: Crop): Plane[] {
  const lab = own(new cv.Mat());
  cv.cvtColor(crop.colours, lab, cv.COLOR_RGB2Lab);
  const { data } = lab;
  return [0, 1, 2].map((channel) => {
    const values = crop.plane((pixel) => at(data, 3 * pixel + channel));
    const [middle, spread] = [mean(values) ?? 0, (deviation(values) ?? 0) + NOISE];
    return values.map((value) => (value - middle) / spread);
  });
}

/**
 * Scores each pixel from 1 (a colour that only the piece has) to -1 (only the ground). `chances` holds each
 * pixel's probability of being part of the piece.
 */
export function colourEvidence(channels: readonly Plane[], chances: Plane): Plane {
  const binOf = (value: number): number =>
    Math.max(0, Math.min(BINS - 1, Math.floor(((value + RANGE) / (2 * RANGE)) * BINS)));
  const bins = chances.map((_, pixel) =>
    channels.reduce((bin, channel) => bin * BINS + binOf(at(channel, pixel)), 0),
  );
  const ofPiece = sharesByBin(bins, chances);
  const ofGround = sharesByBin(
    bins,
    chances.map((chance) => 1 - chance),
  );
  return bins.map((bin) => {
    const [piece, ground] = [at(ofPiece, bin) + UNSEEN, at(ofGround, bin) + UNSEEN];
    return (piece - ground) / (piece + ground);
  });
}

/** A weighted histogram, blurred by about one bin along each channel. */
function sharesByBin(bins: Plane, weights: Plane): Float32Array {
  const total = sum(weights) || 1;
  const counts = new Float32Array(BINS ** 3);
  bins.forEach((bin, pixel) => (counts[bin] = at(counts, bin) + at(weights, pixel) / total));
  return [1, BINS, BINS ** 2].reduce((sofar, stride) => blurred(blurred(sofar, stride), stride), counts);
}

function blurred(counts: Float32Array, stride: number): Float32Array<ArrayBuffer> {
  return counts.map((count, bin) => {
    const place = Math.floor(bin / stride) % BINS;
    const before = place > 0 ? at(counts, bin - stride) : count;
    const after = place < BINS - 1 ? at(counts, bin + stride) : count;
    return (before + 2 * count + after) / 4;
  });
}
