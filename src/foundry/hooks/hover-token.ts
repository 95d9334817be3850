import type { FigureToken } from "../canvas/figure-token.ts";
import { hand } from "../session.ts";

export function hoverToken({ figure }: FigureToken, hovered: boolean): void {
  if (figure && (hovered || hand.pointedAt === figure.id)) hand.pointAt(hovered ? figure.id : undefined);
}
