import { FigurePainter } from "../view/art/figure.ts";
import { GAMES } from "./index.ts";

/** Paints the figures of every game, since a battle may use any game's art. */
export const PAINTER = new FigurePainter(GAMES.all.flatMap(({ art }) => art ?? []));
