import { type Cm, HAIR } from "../geometry/point.ts";

/** A distance for a player to read. It is rounded up, so that one just over a limit never reads as the limit. */
export function shown(length: Cm): number {
  return Math.max(0, Math.ceil((length - HAIR) * 10) / 10);
}
