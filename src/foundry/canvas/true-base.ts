/** A figure's exact base, as opposed to its token, which is rounded to half grid spaces and whole pixels. */
import type { Figure } from "../../rules/battle/figure.ts";
import type { Pixel, Px } from "../../view/overlay/pixel.ts";
import { type Frame, toScene } from "../projection/frame.ts";

/** A circle, in pixels relative to its token's top left corner. */
export interface Base extends Pixel {
  readonly radius: Px;
}

/** With this many sides, an outline is within a thousandth of the base's width of a circle. */
const SIDES = 64;

export function baseWithin(tokenWidth: Px, frame: Frame, { at, base }: Figure): Base {
  const centre = toScene(frame, at);
  const fromCorner = (exact: Px): Px => exact - Math.round(exact - tokenWidth / 2);
  return { x: fromCorner(centre.x), y: fromCorner(centre.y), radius: (base * frame.pixelsPerCm) / 2 };
}

/** Returns a polygon, which the types of both v13 and v14 accept as a token's shape. */
export function outlineOf({ x, y, radius }: Base): PIXI.Polygon {
  return new PIXI.Polygon(
    Array.from({ length: SIDES }, (_, side) => {
      const angle = (2 * Math.PI * side) / SIDES;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }),
  );
}

/** `corner` is the token's top left corner, in the same coordinates as the box. */
export function touchesBox(base: Base, corner: Pixel, { left, right, top, bottom }: PIXI.Rectangle): boolean {
  const [x, y] = [corner.x + base.x, corner.y + base.y];
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) <= base.radius;
}
