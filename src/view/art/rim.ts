/** A base's disc and rim, in white for tinting. They are sprites because PIXI draws those faster than circles. */
import { disc, line, picture, ring } from "./svg.ts";

const RADIUS = 128;

function blank(content: string): string {
  return picture(2 * RADIUS, 2 * RADIUS, "-128 -128 256 256", content);
}

export const DISC = blank(disc(0, 0, RADIUS, "#fff"));

/** `share` is the rim's width as a fraction of the base's diameter. */
export function paintRim(share: number): string {
  return blank(line(ring(RADIUS * (1 - share)), "#fff", 2 * RADIUS * share));
}
