import type { Graphics } from "pixi.js";
import { legsOf, type Path } from "../../rules/geometry/path.ts";
import { type Cm, distance, type Point, step, toward } from "../../rules/geometry/point.ts";

/** The colours that overlays are drawn in. */
export const INK = {
  shadow: 0x1c1712,
  chalk: 0xfffaf0,
  gold: 0xffd257,
  legal: 0x9be38a,
  illegal: 0xff5a45,
  zone: 0xc0281c,
} as const;

/** PIXI chooses a circle's number of vertices from its radius, which gives too few when the unit is centimetres. */
export function circle({ x, y }: Point, radius: Cm): Point[] {
  const corners = Math.min(128, 32 + Math.ceil(radius * 4));
  return Array.from({ length: corners }, (_, corner) =>
    step({ x, y }, (2 * Math.PI * corner) / corners, radius),
  );
}

export function closed(outline: Path): Path {
  return [...outline, ...outline.slice(0, 1)];
}

export function drawPath(graphics: Graphics, path: Path): void {
  for (const [index, { x, y }] of path.entries()) {
    if (index === 0) graphics.moveTo(x, y);
    else graphics.lineTo(x, y);
  }
}

export function drawDashes(graphics: Graphics, path: Path, dash: Cm): void {
  let phase = 0;
  for (const [from, to] of legsOf(path)) {
    const length = distance(from, to);
    for (let start = -phase; start < length; start += dash * 2) {
      const [on, off] = [Math.max(0, start), Math.min(length, start + dash)];
      if (off > on) drawPath(graphics, [toward(from, to, on), toward(from, to, off)]);
    }
    phase = (phase + length) % (dash * 2);
  }
}

/** A line with a dark edge, so that it shows on any map. */
export function drawOutlined(graphics: Graphics, colour: number, width: Cm, draw: () => void): void {
  graphics.lineStyle(width * 2, INK.shadow, 0.55);
  draw();
  graphics.lineStyle(width, colour);
  draw();
  graphics.lineStyle(0);
}
