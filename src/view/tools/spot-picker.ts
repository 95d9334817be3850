import type { Signal } from "@preact/signals";
import type { Base } from "../../rules/geometry/base.ts";
import { distance, type Point } from "../../rules/geometry/point.ts";
import { circle, drawOutlined, INK } from "../overlay/ink.ts";
import type { Tool } from "../session/pointer/tool.ts";

export interface SpotPicking {
  readonly spots: readonly Point[];
  /** The place in `spots` of the one that is being considered. */
  readonly shown: Signal<number>;
  hint(this: void): string;
  /** The bases that would stand at the spot that is shown. */
  preview(this: void): readonly Base[];
  pick(this: void): unknown;
}

/** Shows the spot nearest the pointer, and a click picks it. A finger cannot hover, so its first tap only shows it. */
export function spotPicker({ spots, shown, hint, preview, pick }: SpotPicking): Tool {
  let pressedOn: number | undefined;
  const move = (at: Point): void => {
    const distances = spots.map((spot) => distance(spot, at));
    shown.value = distances.indexOf(Math.min(...distances));
  };
  return {
    id: "spot",
    hint,
    move,
    press(at) {
      pressedOn = shown.value;
      move(at);
    },
    release() {
      if (shown.value === pressedOn) pick();
    },
    accept() {
      pick();
      return true;
    },
    draw(graphics, pixel) {
      drawOutlined(graphics, INK.gold, 2 * pixel, () => {
        for (const spot of spots) graphics.drawPolygon(circle(spot, 2 * pixel));
      });
      const outlines = preview().map(({ at, base }) => circle(at, base / 2));
      graphics.lineStyle(0);
      for (const outline of outlines) graphics.beginFill(INK.legal, 0.3).drawPolygon(outline).endFill();
      drawOutlined(graphics, INK.legal, 2 * pixel, () => {
        for (const outline of outlines) graphics.drawPolygon(outline);
      });
    },
  };
}
