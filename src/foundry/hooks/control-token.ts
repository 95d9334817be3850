import type { FigureToken } from "../canvas/figure-token.ts";
import { selectControlled } from "../canvas/follow-session.ts";

export function controlToken({ figure }: FigureToken): void {
  if (figure) selectControlled();
}
