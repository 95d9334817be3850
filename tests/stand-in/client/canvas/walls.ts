import type { Point, Waypoint } from "../documents/movement.ts";
import type { WallDocument } from "../documents/terrain.ts";
import type { TokenDocument } from "../documents/token.ts";

/** How far along the leg it meets the wall, from 0 to 1; Infinity if it does not. */
function crossing(from: Point, to: Point, { c: [x0, y0, x1, y1] }: WallDocument): number {
  const turn = (to.x - from.x) * (y1 - y0) - (to.y - from.y) * (x1 - x0);
  const alongLeg = ((x0 - from.x) * (y1 - y0) - (y0 - from.y) * (x1 - x0)) / turn;
  const alongWall = ((x0 - from.x) * (to.y - from.y) - (y0 - from.y) * (to.x - from.x)) / turn;
  return alongLeg > 0 && alongLeg <= 1 && alongWall >= 0 && alongWall <= 1 ? alongLeg : Infinity;
}

/** A token's centre never leaves the canvas, which is the scene and its padding. */
export function clipToCanvas<T extends Point>(token: TokenDocument, corner: T): T {
  const { width, height } = token.scene.dimensions;
  const size = token.getSize();
  const clip = (start: number, length: number, limit: number): number =>
    Math.round(Math.min(Math.max(start + length / 2, 0), limit) - length / 2);
  return { ...corner, x: clip(corner.x, size.width, width), y: clip(corner.y, size.height, height) };
}

const STANDOFF = 2;

/** Only the line of the token's centre is tested, and other tokens never block it. */
export function stopAtWalls(token: TokenDocument, path: Waypoint[]): [Waypoint[], boolean] {
  const walls = token.scene.walls.filter((wall) => wall.move > 0 && !wall.isOpen);
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from || to.action === "displace") continue;
    const hit = Math.min(
      ...walls.map((wall) => crossing(token.getCenterPoint(from), token.getCenterPoint(to), wall)),
    );
    if (hit > 1) continue;
    const share = hit - STANDOFF / Math.hypot(to.x - from.x, to.y - from.y);
    const stop = {
      ...to,
      x: Math.round(from.x + (to.x - from.x) * share),
      y: Math.round(from.y + (to.y - from.y) * share),
    };
    return [[...path.slice(0, index), ...(share > 0 ? [stop] : [])], true];
  }
  return [path, false];
}
