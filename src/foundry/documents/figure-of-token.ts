import type { Figure } from "../../rules/battle/figure.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { figureIdOf } from "../projection/token.ts";
import { type FoundrySeat, seatOn } from "./seats.ts";

/** Returns the figure that a token represents, and its battle's seat. */
export function figureOfToken(
  token: TokenDocument.Implementation | null | undefined,
): { seat: FoundrySeat; figure: Figure } | undefined {
  const seat = seatOn(token?.parent);
  const id = token && seat ? figureIdOf(token) : undefined;
  const figure = seat && id !== undefined ? findFigure(seat.journal.battle, id) : undefined;
  return seat && figure && { seat, figure };
}
