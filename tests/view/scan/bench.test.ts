import { spawnSync } from "node:child_process";
import sharp from "sharp";
import { expect, test } from "vitest";
import { cornerError } from "../../../bench/pictures/marks.ts";
import { looseBox, overlapOf } from "../../../bench/pictures/pieces.ts";
import { inProject } from "../../../scripts/project.ts";
import { seededPick } from "../../../src/rules/dice/seeded.ts";
import { points } from "../../formats/made-up.ts";
import { scratchFolder } from "../../scratch.ts";
import { mottled, picture, polygon } from "./corners-pictures.ts";

const square = (x, y, side) => points([x, y], [x + side, y], [x + side, y + side], [x, y + side]);

test("an overlap is the shared area over the joint area", () => {
  expect(overlapOf([square(0, 0, 10)], [square(5, 0, 10)])).toBeCloseTo(50 / 150);
  expect(overlapOf([square(0, 0, 10)], [square(0, 0, 5).toReversed()])).toBeCloseTo(25 / 100);
  expect(overlapOf([square(0, 0, 10)], [])).toBe(0);
});

test("a box's margins run from 5% to 35%", () => {
  const pick = seededPick(1);
  const margins = Array.from({ length: 200 }, () => looseBox(square(0, 0, 100), pick)).flatMap(
    ({ left, top, right, bottom }) => [-left, -top, right - 100, bottom - 100],
  );
  expect([Math.min(...margins), Math.max(...margins)]).toEqual([5, 35]);
});

test("corners are compared within the picture, by the worst of them", () => {
  const labelled = points([0, 0], [400, 0], [450, 300], [0, 300]);
  const found = points([3, 4], [400, 0], [500, 300], [6, 292]);
  expect(cornerError(found, labelled, { width: 400, height: 300 })).toBe(10 / 500);
});

test("the benchmark counts a wrong label as wrong, and prints its totals as JSON", async () => {
  const { width, height, data } = picture(mottled([140, 165, 90], 30), [
    polygon(square(100, 100, 80), mottled([45, 60, 55], 6)),
  ]);
  const map = await sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg()
    .toBuffer();
  const pairs = (outline) => outline.map(({ x, y }) => [x, y]);
  const sliver = {
    name: "none",
    outline: [
      [300, 100],
      [500, 300],
      [498, 302],
    ],
  };
  const folder = scratchFolder({
    "a.jpg": map,
    "b.jpg": map,
    "expected.json": JSON.stringify({
      "a.jpg": { corners: null, pieces: [sliver] },
      "b.jpg": { corners: pairs(square(50, 50, 300)), pieces: [] },
    }),
  });
  const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "bench/pictures.ts", folder, "--json"], {
    cwd: inProject(),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    flat: { right: 1, of: 1 },
    corners: { right: 0, of: 1 },
    pieces: { right: 0, of: 1 },
  });
});
