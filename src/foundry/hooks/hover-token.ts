import type { FigureToken } from "../canvas/figure-token.ts";
import { session } from "../host/session.ts";

export function hoverToken({ figure }: FigureToken, hovered: boolean): void {
  if (figure && (hovered || session.hover.figure.value === figure.id))
    session.hover.figure.value = hovered ? figure.id : undefined;
}
