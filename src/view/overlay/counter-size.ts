import type { Cm } from "../../rules/geometry/point.ts";

/** The width of the counter that stands for a figure too small to make out, or `undefined` if it needs none. */
export function counterSize(base: Cm, legible: Cm): Cm | undefined {
  return base < legible ? Math.max(base * 1.35, legible) : undefined;
}
