import type { Graphics } from "pixi.js";
import type { Point } from "../../../rules/geometry/point.ts";

/**
 * Something that takes over the pointer on the table, such as the tape measure. It is drawn again after each
 * event. What it changes at other times, and what a screen shows of it, must be a signal.
 */
export interface Tool {
  readonly id: string;
  /** What to show beside the pointer. */
  hint(): string;
  /** Further lines, under the hint. */
  notes?(): readonly string[];
  press?(at: Point): void;
  move?(at: Point): void;
  release?(at: Point): void;
  /** In place of `release`, when the press turns out to be the start of a pinch or is cancelled. */
  interrupt?(): void;
  /** These three act on a drawing that is not yet on the table, and return whether there was one. */
  undo?(): boolean;
  abandon?(): boolean;
  accept?(): boolean;
  /** Draws in centimetres. `pixel` is how many of them one pixel of the screen is. */
  draw(graphics: Graphics, pixel: number): void;
  /** Called when it is put down. */
  dispose?(): void;
}
