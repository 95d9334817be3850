/** Plain shapes of a base, in white for tinting. A sprite has four corners to place in a frame, and a drawn circle forty. */
import { disc, line, picture, ring } from "./svg.ts";

const RADIUS = 128;

function blank(content: string): string {
  return picture(2 * RADIUS, 2 * RADIUS, "-128 -128 256 256", content);
}

export const DISC = blank(disc(0, 0, RADIUS, "#fff"));

/** `share` is the rim's width, as a share of the base's. */
export function paintRim(share: number): string {
  return blank(line(ring(RADIUS * (1 - share)), "#fff", 2 * RADIUS * share));
}
