import { beforeAll, describe, expect, test } from "vitest";
import { looseBox, overlapOf } from "../../../bench/pictures/pieces.ts";
import { seededPick } from "../../../src/rules/dice/seeded.ts";
import { boxAround } from "../../../src/rules/geometry/nearby.ts";
import { step } from "../../../src/rules/geometry/point.ts";
import { contains } from "../../../src/rules/geometry/polygon.ts";
import { openCvReady } from "../../../src/view/scan/opencv.ts";
import { tracePiece } from "../../../src/view/scan/trace/trace.ts";
import { points } from "../../formats/made-up.ts";
import { grid, mottled, picture, plain, polygon } from "./corners-pictures.ts";

beforeAll(() => openCvReady);

const [WIDTH, HEIGHT] = [400, 300];
const [GRASS, LEAVES, STONE] = [
  mottled([140, 165, 90], 30),
  mottled([45, 95, 55], 6),
  mottled([150, 145, 150], 9),
];
const scene = (...layers) => picture(GRASS, layers, WIDTH, HEIGHT);
const blob = (x, y, radius, lobes = 0.15) =>
  Array.from({ length: 36 }, (_, n) =>
    step({ x, y }, (n * Math.PI) / 18, radius * (1 + lobes * Math.sin((n * Math.PI) / 6))),
  );
const rectangle = (left, top, right, bottom) =>
  points([left, top], [right, top], [right, bottom], [left, bottom]);
const holds = (outlines, x, y) => outlines.some((outline) => contains(outline, { x, y }));
const stroke = (adds, ...path) => ({ adds, path: points(...path) });

describe("from a loose box alone", () => {
  const WOOD = blob(200, 150, 70);
  test.each([
    ["a wood", WOOD, []],
    ["a small bush", blob(90, 80, 16), []],
    ["a house", rectangle(120, 100, 260, 190), []],
    ["a long wall", rectangle(60, 140, 340, 158), []],
    ["a wood under a printed grid", WOOD, [grid([20, 20, 20], 25)]],
    ["a hill with grass on top", WOOD, [polygon(blob(200, 150, 40), GRASS)]],
    ["a piece of two colours", WOOD, [polygon(blob(225, 150, 35, 0), STONE)]],
    ["a wood with another near it", WOOD, [polygon(blob(320, 60, 40), LEAVES)]],
    ["a wood in the picture's corner", points([0, 0], [130, 0], [110, 70], [60, 110], [0, 120]), []],
    ["a road across the picture", rectangle(0, 120, WIDTH, 180), []],
  ])("%s is traced in a few corners", (_, piece, more) => {
    const [pixels, pick] = [scene(polygon(piece, LEAVES), ...more), seededPick(3)];
    for (const box of [looseBox(piece, pick), looseBox(piece, pick)]) {
      const traced = tracePiece(pixels, box);
      expect(traced).toHaveLength(1);
      expect(overlapOf([piece], traced)).toBeGreaterThan(0.85);
      expect(traced[0].length).toBeLessThan(50);
      const { left, top, right, bottom } = boxAround(traced[0]);
      expect(Math.min(left, top, WIDTH - right, HEIGHT - bottom)).toBeGreaterThanOrEqual(0);
    }
  });

  test("a piece that runs off the picture keeps its edge there, though the box stops at it", () => {
    const piece = points([0, 0], [130, 0], [110, 70], [60, 110], [0, 120]);
    const traced = tracePiece(scene(polygon(piece, LEAVES)), { left: 0, top: 0, right: 155, bottom: 145 });
    expect(overlapOf([piece], traced)).toBeGreaterThan(0.9);
  });

  test("the same box gives the same outline, whatever was traced before", () => {
    const pixels = scene(polygon(WOOD, LEAVES));
    const [first, , again] = [20, 40, 20].map((margin) => tracePiece(pixels, boxAround(WOOD, margin)));
    expect(again).toEqual(first);
  });
});

describe("a stroke", () => {
  const HOUSE = rectangle(120, 100, 240, 200);
  const YARD = rectangle(240, 100, 290, 200);

  test("that takes away removes what it lies on, up to its edges, and a later one puts it back", () => {
    const pixels = scene(polygon(HOUSE, LEAVES), polygon(YARD, STONE));
    const box = boxAround([...HOUSE, ...YARD], 25);
    const [away, back] = [false, true].map((adds) => stroke(adds, [265, 115], [265, 185]));
    expect(overlapOf([HOUSE], tracePiece(pixels, box, [away]))).toBeGreaterThan(0.9);
    for (const strokes of [[], [away, back]])
      expect(overlapOf([rectangle(120, 100, 290, 200)], tracePiece(pixels, box, strokes))).toBeGreaterThan(
        0.9,
      );
  });

  test("that adds is heeded outside the box, and can give a second outline", () => {
    const [near, far] = [blob(110, 150, 45), blob(280, 150, 35)];
    const pixels = scene(polygon(near, LEAVES), polygon(far, LEAVES));
    const traced = tracePiece(pixels, boxAround(near, 15), [stroke(true, [255, 125], [305, 175])]);
    expect(traced).toHaveLength(2);
    expect(overlapOf([near, far], traced)).toBeGreaterThan(0.8);
  });

  test("opens a clearing in the middle of a wood, even if it is only a click", () => {
    const wood = blob(200, 150, 90);
    const pixels = scene(polygon(wood, LEAVES), polygon(blob(200, 150, 35), GRASS));
    const traced = tracePiece(pixels, boxAround(wood, 25), [stroke(false, [200, 150])]);
    expect([holds(traced, 200, 150), holds(traced, 215, 160), holds(traced, 200, 90)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("finds a river's bend, though the middle of its box is ground", () => {
    const bend = points([80, 60], [320, 60], [320, 100], [120, 100], [120, 250], [80, 250]);
    const strokes = [stroke(true, [100, 235], [100, 80], [305, 80]), stroke(false, [160, 130], [290, 220])];
    const traced = tracePiece(scene(polygon(bend, plain([70, 120, 200]))), boxAround(bend, 20), strokes);
    expect(overlapOf([bend], traced)).toBeGreaterThan(0.9);
  });
});

describe("a box that points out nothing", () => {
  test.each([
    ["beside the picture", { left: -50, top: 10, right: -5, bottom: 60 }],
    ["of no width", { left: 50, top: 10, right: 50, bottom: 60 }],
  ])("%s gives no outline", (_, box) => {
    expect(tracePiece(scene(), box)).toEqual([]);
  });

  test.each([
    ["under a pixel", { left: 50.2, top: 50.2, right: 50.6, bottom: 50.6 }],
    ["a pixel high", { left: 0, top: 50, right: WIDTH, bottom: 51 }],
    ["far larger than the picture", { left: -9000, top: -9000, right: 9000, bottom: 9000 }],
    ["barely on the picture", { left: -90, top: -90, right: 1, bottom: 1 }],
  ])("%s gives nothing outside itself or the picture", (_, box) => {
    const within = (value, least, most, size) =>
      value >= Math.max(0, least - 1) && value <= Math.min(size, most + 1);
    const strays = tracePiece(picture(plain([9, 9, 9]), [], WIDTH, HEIGHT), box)
      .flat()
      .filter(
        ({ x, y }) => !within(x, box.left, box.right, WIDTH) || !within(y, box.top, box.bottom, HEIGHT),
      );
    expect(strays).toEqual([]);
  });
});
