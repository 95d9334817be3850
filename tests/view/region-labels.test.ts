import { expect, test } from "vitest";
import { LabelLayout } from "../../src/view/overlay/label-layout.ts";
import { labelBeside, labelOn } from "../../src/view/overlay/region-labels.ts";
import { area, point, table, wall } from "../rules/game.ts";

const regionOf = (...sides) => ({ outlines: [area(...sides).outline], holes: [] });
const [PLAIN, PATCH] = [regionOf(40, 50, 70, 80), regionOf(52, 46, 58, 49)];

function boxOf(label, fields = {}, obstacles = []) {
  const room = { table: table(fields), line: 2, obstacles };
  return new LabelLayout().place([{ ...label, width: 16, height: 2 }], room)[0];
}

const overlaps = (box, left, top, right, bottom) =>
  box.left < right && left < box.right && box.top < bottom && top < box.bottom;

test("a patch's label is just beside it, and not on the plain region", () => {
  const box = boxOf(labelBeside(PATCH, "Over", point([55, 60]), [PLAIN], 1)[0]);
  expect([overlaps(box, 52, 46, 58, 49), overlaps(box, 51, 45, 59, 50)]).toEqual([false, true]);
  expect(overlaps(box, 40, 50, 70, 80)).toBe(false);
});

test("a region's label is on its outline, clear of walls and of the hatching", () => {
  const walls = [wall([39, 40], [39, 90]), wall([71, 40], [71, 90])];
  const box = boxOf(labelOn(PLAIN, "Walk", [regionOf(40, 45, 70, 50)], 1)[0], { walls });
  expect(box.left > 39 && box.right < 71).toBe(true);
  expect(box.top <= 80 && box.bottom >= 80).toBe(true);
});

test("a region's label is left out sooner than put far from its outline", () => {
  const crowd = { left: 44, top: 42, right: 66, bottom: 53 };
  expect(boxOf(labelOn(PATCH, "Walk", [], 1)[0], {}, [crowd])).toBeUndefined();
});
