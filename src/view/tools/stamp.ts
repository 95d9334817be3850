import type { Graphics } from "pixi.js";
import type { Point } from "../../rules/geometry/point.ts";
import type { Tool } from "../session/pointer/tool.ts";
import { drawOutlined, drawPath, INK } from "../overlay/ink.ts";

/** A tool that does one thing where it is clicked, and shows beforehand the lines that it would affect. */
export function stamp(
  id: string,
  hint: string,
  linesAt: (at: Point) => readonly (readonly Point[])[],
  clicked: (at: Point) => unknown,
): Tool {
  let pointer: Point | undefined;
  return {
    id,
    hint: () => hint,
    // It acts on release, because a press may be the start of a pinch.
    release: clicked,
    move(at) {
      pointer = at;
    },
    draw(graphics: Graphics, pixel) {
      const lines = pointer ? linesAt(pointer) : [];
      drawOutlined(graphics, INK.gold, 2 * pixel, () => {
        for (const line of lines) drawPath(graphics, line);
      });
    },
  };
}
