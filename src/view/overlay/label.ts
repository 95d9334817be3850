import { Container, Text } from "pixi.js";
import type { Box } from "../../rules/geometry/nearby.ts";
import type { BattleView } from "../battle-view.ts";
import { INK } from "./ink.ts";
import { type Label, LabelLayout, type Room } from "./label-layout.ts";

export type { Label };

const FONT_PIXELS = 13;
const LINE_PIXELS = 18;
export const TEXT_RESOLUTION = 2;
const MIN_TABLE_PIXELS = 500;

/** Text labels that keep their size at any zoom. Each text is rendered once and then reused. */
export class Labels extends Container<Text> {
  readonly #layout = new LabelLayout();

  /** Returns the boxes that they take. */
  show(
    labels: readonly Label[],
    view: BattleView,
    pixel: number,
    avoided: Pick<Room, "obstacles" | "otherLabels">,
  ): Box[] {
    const { table } = view.battle;
    // The scale is capped, so that labels do not cover the table on a small screen.
    const scale = Math.min(pixel, table.width / MIN_TABLE_PIXELS);
    const spare = this.removeChildren();
    const sized = labels.map((label) => {
      const index = spare.findIndex((each) => each.text === label.text);
      const text = this.addChild(
        (index >= 0 ? spare.splice(index, 1)[0] : undefined) ?? createLabel(label.text),
      );
      text.scale.set(scale / TEXT_RESOLUTION);
      return { ...label, width: text.width, height: text.height };
    });
    for (const text of spare) text.destroy();
    this.#layout.showTo(view);
    const boxes = this.#layout.place(sized, { ...avoided, table, line: LINE_PIXELS * scale });
    for (const [index, text] of this.children.entries()) {
      const box = boxes[index];
      text.visible = box !== undefined;
      if (box) text.position.set((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    }
    return boxes.filter((box) => box !== undefined);
  }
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
