import { Container, Graphics } from "pixi.js";
import type { Cm, Point } from "../../rules/geometry/point.ts";
import { circle, drawOutlined } from "./ink.ts";

/** A translucent base at the end of a planned move. */
export interface Ghost {
  readonly at: Point;
  readonly base: Cm;
  readonly colour: number;
}

/** Drawing circles is the slowest part of a frame, so an unchanged ghost is moved instead of redrawn. */
export class Ghosts extends Container<Graphics> {
  readonly #looks: string[] = [];

  show(ghosts: readonly Ghost[], pixel: number): void {
    for (const spare of this.children.slice(ghosts.length)) spare.visible = false;
    for (const [index, { at, base, colour }] of ghosts.entries()) {
      const graphics = this.children[index] ?? this.addChild(new Graphics());
      graphics.visible = true;
      graphics.position.set(at.x, at.y);
      const look = [base, colour, pixel].join();
      if (look === this.#looks[index]) continue;
      this.#looks[index] = look;
      const outline = circle({ x: 0, y: 0 }, base / 2);
      graphics.clear().beginFill(colour, 0.3).drawPolygon(outline).endFill();
      drawOutlined(graphics, colour, 2 * pixel, () => graphics.drawPolygon(outline));
    }
  }
}
