import type { Graphics } from "pixi.js";
import type { Figure } from "../../rules/battle/figure.ts";
import { bearing, distance, step, toward } from "../../rules/geometry/point.ts";
import type { Shot } from "../explain/shots.ts";
import { drawDashes, drawOutlined, drawPath, INK } from "./ink.ts";

/** In pixels of the screen. */
const HEAD = 11;
/** In radians: the angle between the line and each side of its head. */
const SPREAD = 0.42;

/** The results differ in shape as well as colour. Only a miss is dashed and has an open head. */
const LOOKS: Record<Shot["result"], { colour: number; width: number; heads: number }> = {
  missed: { colour: INK.chalk, width: 1.2, heads: 1 },
  hit: { colour: INK.gold, width: 1.8, heads: 1 },
  felled: { colour: INK.illegal, width: 2.4, heads: 2 },
};

/** An arrow from the shooter to the edge of the target's base. */
export function drawShot(
  graphics: Graphics,
  from: Figure,
  to: Figure,
  result: Shot["result"],
  pixel: number,
): void {
  const { colour, width, heads } = LOOKS[result];
  const back = bearing(to.at, from.at);
  const end = toward(to.at, from.at, Math.min(to.base, distance(from.at, to.at)) / 2);
  drawOutlined(graphics, colour, width * pixel, () => {
    if (result === "missed") drawDashes(graphics, [from.at, end], 7 * pixel);
    else drawPath(graphics, [from.at, end]);
    for (let head = 0; head < heads; head++) {
      const tip = step(end, back, head * HEAD * pixel);
      const corners = [step(tip, back - SPREAD, HEAD * pixel), tip, step(tip, back + SPREAD, HEAD * pixel)];
      if (result === "missed") drawPath(graphics, corners);
      else graphics.beginFill(colour).drawPolygon(corners).endFill();
    }
  });
}
