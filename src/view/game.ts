import type { ComponentType } from "preact";
import type { GameFormats } from "../formats/game-list.ts";
import type { GamePlay } from "../opponent/game.ts";
import type { FigureArt } from "./art/person.ts";
import type { Host } from "./host.ts";
import type { Lesson, Meanings } from "./meanings.ts";
import type { MenuItem } from "./screen.ts";

/** The part of a game that the interface needs. */
export interface GameView extends GameFormats, GamePlay {
  /** Without this, its figures are pawns. */
  readonly art?: FigureArt;
  /** Without this, its own notes and rolls are told plainly, in the order that they came. */
  readonly meanings?: Meanings;
  readonly lessons?: readonly Lesson[];
  /** Its own screens for the GM. */
  readonly menu?: readonly MenuItem[];
  /** Loads what it adds to the panel. */
  panel?(): Promise<PanelExtension>;
}

export interface PanelExtension {
  /** It is rendered for every battle in view, of whatever game. */
  readonly Part: ComponentType;
  /** Called once, for whatever it does by itself as battles change. */
  start?(host: Host): void;
}
