import { Container, Text } from "pixi.js";
import type { Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { INK } from "./ink.ts";

const FONT_PIXELS = 13;
export const TEXT_RESOLUTION = 2;
const MIN_TABLE_PIXELS = 500;

export interface Label {
  readonly text: string;
  readonly at: Point;
}

/** Text labels that keep their size at any zoom. Each text is rendered once and then reused. */
export class Labels extends Container<Text> {
  show(labels: readonly Label[], table: Table, pixel: number): void {
    const spare = this.removeChildren();
    const placed: Text[] = [];
    for (const { text, at } of labels) {
      const index = spare.findIndex((each) => each.text === text);
      const label = this.addChild((index >= 0 ? spare.splice(index, 1)[0] : undefined) ?? createLabel(text));
      // The scale is capped, so that labels do not cover the table on a small screen.
      label.scale.set(Math.min(pixel, table.width / MIN_TABLE_PIXELS) / TEXT_RESOLUTION);
      const half = label.width / 2;
      label.position.set(Math.max(half, Math.min(table.width - half, at.x)), at.y);
      avoidOverlap(label, placed, table);
      placed.push(label);
    }
    for (const label of spare) label.destroy();
  }
}

/** Moves a label up or down by whole lines until it overlaps no earlier label, or hides it if there is no room. */
function avoidOverlap(label: Text, others: readonly Text[], { height }: Table): void {
  const isClear = (y: number): boolean =>
    others.every(
      (other) =>
        !other.visible ||
        Math.abs(other.x - label.x) * 2 >= other.width + label.width ||
        Math.abs(other.y - y) * 2 >= 0.9 * (other.height + label.height),
    );
  const y = [0, -1, 1, -2, 2]
    .map((lines) => label.y + lines * label.height)
    .find((each, tried) => (tried === 0 || (each > 0 && each < height)) && isClear(each));
  label.visible = y !== undefined;
  label.y = y ?? label.y;
}

export function createLabel(text: string): Text {
  const label = new Text(text, {
    fontFamily: "system-ui, sans-serif",
    fontSize: FONT_PIXELS * TEXT_RESOLUTION,
    align: "center",
    fontWeight: "600",
    fill: INK.chalk,
    stroke: INK.shadow,
    strokeThickness: 3.5 * TEXT_RESOLUTION,
    lineJoin: "round",
  });
  label.anchor.set(0.5);
  return label;
}
