import { Container, Text } from "pixi.js";
import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { INK } from "./ink.ts";

const FONT_PIXELS = 13;
const SHARPNESS = 2;
const NARROWEST_PIXELS = 500;

export interface Label {
  readonly text: string;
  readonly at: Point;
}

/** Words on the table that keep their size at any zoom. A text is drawn once and then reused. */
export class Labels extends Container<Text> {
  show(labels: readonly Label[], table: Table, pixel: number): void {
    const spare = this.removeChildren();
    for (const { text, at } of labels) {
      const index = spare.findIndex((each) => each.text === text);
      const label = this.addChild((index >= 0 ? spare.splice(index, 1)[0] : undefined) ?? write(text));
      // On a small screen a name must not take over the table.
      label.scale.set(Math.min(pixel, table.width / NARROWEST_PIXELS) / SHARPNESS);
      const half = label.width / 2;
      label.position.set(Math.max(half, Math.min(table.width - half, at.x)), at.y);
    }
    for (const label of spare) label.destroy();
  }
}

function write(text: string): Text {
  const label = new Text(text, {
    fontFamily: "system-ui, sans-serif",
    fontSize: FONT_PIXELS * SHARPNESS,
    align: "center",
    fontWeight: "600",
    fill: INK.chalk,
    stroke: INK.shadow,
    strokeThickness: 3.5 * SHARPNESS,
    lineJoin: "round",
  });
  label.anchor.set(0.5);
  return label;
}
