import type { Graphics } from "pixi.js";
import type { Point } from "../../rules/geometry/point.ts";
import { squareAt } from "../../rules/geometry/squares.ts";
import type { Hand } from "./hand.ts";
import { drawEdged, drawPath, INK } from "../overlay/ink.ts";

/** In pixels of the screen. */
const ARM = 11;

/** The keyboard's pointer for the tool in hand. The first arrow brings it out. */
export class Cursor {
  #at: Point | undefined;
  #out = false;

  constructor(private readonly hand: Hand) {}

  get active(): boolean {
    return this.#out;
  }

  /** It starts where it was last, or else on the selected figure or in the middle of the table. */
  moveBy(shift: Point): void {
    const { battle, figures, host, tool } = this.hand;
    if (!battle) return;
    const { table } = battle;
    const from = this.#at ?? figures[0]?.at ?? { x: table.width / 2, y: table.height / 2 };
    const to = {
      x: Math.max(0, Math.min(table.width, from.x + shift.x)),
      y: Math.max(0, Math.min(table.height, from.y + shift.y)),
    };
    this.#at = table.squares ? squareAt(table, to) : to;
    this.#out = true;
    tool?.move?.(this.#at);
    host.lookAt(this.#at);
    this.hand.notify("pointer");
  }

  click(): void {
    const [at, { tool }] = [this.#at, this.hand];
    if (!at) return;
    tool?.press?.(at);
    tool?.release?.(at);
    this.hand.notify("pointer");
  }

  putAway(): void {
    if (!this.#out) return;
    this.#out = false;
    this.hand.notify("pointer");
  }

  draw(graphics: Graphics, pixel: number): void {
    if (!this.#out || !this.#at) return;
    const { x, y } = this.#at;
    const arm = ARM * pixel;
    drawEdged(graphics, INK.chalk, 2 * pixel, () => {
      drawPath(graphics, [
        { x: x - arm, y },
        { x: x + arm, y },
      ]);
      drawPath(graphics, [
        { x, y: y - arm },
        { x, y: y + arm },
      ]);
    });
  }
}
