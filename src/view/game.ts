import type { GameFormats } from "../formats/game-list.ts";
import type { GamePlay } from "../opponent/game.ts";
import type { FigureArt } from "./art/person.ts";
import type { PanelExtension } from "./panel/buttons.ts";
import type { MenuItem } from "./panel/menu.ts";

/** The part of a game that the interface needs. */
export interface GameView extends GameFormats, GamePlay {
  /** Without this, its figures are pawns. */
  readonly art?: FigureArt;
  /** Its own screens for the GM. */
  readonly menu?: readonly MenuItem[];
  /** Loads what it adds to the panel. */
  panel?(): Promise<PanelExtension>;
}
