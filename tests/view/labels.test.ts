import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { knownTo } from "../../src/rules/battle/knowledge.ts";
import { heightLabels, placeLabels } from "../../src/view/overlay/ground-marks.ts";
import { LabelLayout, labelObstacles } from "../../src/view/overlay/label-layout.ts";

const words = { name: () => "A place's name", text: () => "8 cm high" };

/** Letters are 8 pixels wide and lines 18 high. */
function laidOut(battle, pixel, layout = new LabelLayout(), sides = []) {
  const labels = [...placeLabels(words, battle), ...heightLabels(words, battle)].map((label) => {
    const lines = label.text.split("\n").map((line) => line.length);
    return { ...label, width: Math.max(...lines) * 8 * pixel, height: lines.length * 18 * pixel };
  });
  layout.showTo({ battle, sides });
  return layout.place(labels, {
    table: battle.table,
    line: 18 * pixel,
    obstacles: labelObstacles(battle, 19 * pixel),
  });
}

function gapTo({ left, top, right, bottom }, { x, y }) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function covered({ figures, table }, boxes) {
  const along = ({ from, to }) =>
    Array.from({ length: 21 }, (_, n) => ({
      x: from.x + ((to.x - from.x) * n) / 20,
      y: from.y + ((to.y - from.y) * n) / 20,
    }));
  return boxes.flatMap((box, index) => [
    ...figures.filter(({ presence, at, base }) => presence === "table" && gapTo(box, at) < base / 2),
    ...table.walls.filter((wall) => wall.door && along(wall).some((point) => gapTo(box, point) === 0)),
    ...boxes
      .slice(index + 1)
      .filter(
        (other) =>
          Math.max(box.left, other.left) < Math.min(box.right, other.right) &&
          Math.max(box.top, other.top) < Math.min(box.bottom, other.bottom),
      ),
  ]);
}

function withFigure(battle, index, change) {
  return {
    ...battle,
    figures: battle.figures.map((each, n) => (n === index ? { ...each, ...change } : each)),
  };
}

const middleOf = ({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

describe.each(Object.keys(GAMES.scenarios))("in %s", (id) => {
  const start = GAMES.openScenario(id);
  const pixels = [700, 1000, 2000, 4000].map((across) => start.table.width / across);

  test.each(["setUp", "playing"])("every label is shown and covers nothing, in %s at each zoom", (stage) => {
    for (const pixel of pixels) {
      const boxes = laidOut({ ...start, stage }, pixel);
      expect(boxes).not.toContain(undefined);
      expect(covered(start, boxes)).toEqual([]);
    }
  });

  test("labels cover nothing as figures walk onto them", () => {
    const steps = fc.array(fc.tuple(fc.nat(start.figures.length - 1), fc.nat(20)), { maxLength: 15 });
    const property = fc.property(fc.constantFrom(...pixels), steps, (pixel, moves) => {
      const layout = new LabelLayout();
      let battle = { ...start, stage: "playing" };
      for (const [figure, label] of moves) {
        const boxes = laidOut(battle, pixel, layout).filter(Boolean);
        expect(covered(battle, boxes)).toEqual([]);
        if (boxes.length > 0)
          battle = withFigure(battle, figure, { at: middleOf(boxes[label % boxes.length]) });
      }
    });
    fc.assert(property, { seed: 26, numRuns: 10 });
  });
});

describe("a label", () => {
  const start = GAMES.openScenario("station");
  const usual = laidOut(start, 0.1);
  const at = middleOf(usual[0]);

  test("makes way for a figure, and does not jump back when it has passed", () => {
    const layout = new LabelLayout();
    const moved = laidOut(withFigure(start, 0, { at }), 0.1, layout);
    expect(moved[0]).not.toEqual(usual[0]);
    expect(laidOut(start, 0.1, layout)).toEqual(moved);
  });

  test("does not betray a hidden figure, even at a screen where its side has just moved", () => {
    const layout = new LabelLayout();
    const battle = withFigure(start, 1, { at, hidden: true });
    const seenBy = (side) => laidOut(knownTo(battle, [side]), 0.1, layout, [side]);
    expect(seenBy("garrison")[0]).not.toEqual(usual[0]);
    expect(seenBy("impi")).toEqual(usual);
  });
});
