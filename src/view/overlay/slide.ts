/** Whatever is moved slides to its new place, so that the eye can follow. */
import type { FigureId } from "../../rules/battle/figure.ts";
import { cutPath, endOf, lengthOf, type Path } from "../../rules/geometry/path.ts";
import type { Point } from "../../rules/geometry/point.ts";
import type { Journal } from "../../rules/journal/journal.ts";

const SLIDE_MILLISECONDS = 350;

export interface Slide {
  readonly path: Path;
  readonly since: number;
}

/** How much of the way has been gone, from 0 to 1. It slows towards the end. */
export function shareOf({ since }: Slide, now: number): number {
  const time = Math.min(1, Math.max(0, now - since) / SLIDE_MILLISECONDS);
  return time * (2 - time);
}

export function pointOf({ path }: Slide, share: number): Point {
  return endOf(cutPath(path, lengthOf(path) * share));
}

/** The path that a figure took in the last command. */
export function lastPathOf({ entries }: Journal, id: FigureId): Path | undefined {
  const told = entries
    .at(-1)
    ?.events.findLast((event) => event.type === "told" && event.figure === id && event.path);
  return told?.type === "told" ? told.path : undefined;
}
