import { beforeAll, describe, expect, test } from "vitest";
import { between, distance, type Point } from "../../../src/rules/geometry/point.ts";
import { findCorners } from "../../../src/view/scan/corners/find.ts";
import { openCvReady } from "../../../src/view/scan/opencv.ts";
import type { Raster } from "../../../src/view/scan/raster.ts";
import {
  Camera,
  checked,
  disc,
  drawnRectangle,
  grid,
  HEIGHT,
  mottled,
  type Paint,
  picture,
  plain,
  polygon,
  WIDTH,
} from "./corners-pictures.ts";

const DESK = mottled([185, 140, 90], 90);
const FLOOR = mottled([60, 55, 65], 120);
const MAT = mottled([80, 120, 60], 14);
const GRASS = mottled([110, 150, 80], 50);
const STONE = mottled([130, 125, 130], 40);
const SQUARES = checked([225, 215, 185], [60, 45, 35], 10);

beforeAll(() => openCvReady);

/** Each corner must be within half a percent of the diagonal, and in the same order. */
function expectCorners(photo: Raster, expected: readonly Point[]): void {
  const found = findCorners(photo);
  expect(found).toHaveLength(4);
  const errors = found!.map((corner, index) => distance(corner, expected[index]!));
  expect(Math.max(...errors)).toBeLessThan(0.005 * Math.hypot(photo.width, photo.height));
}

describe("a photo of a whole table gives its corners, clockwise from the top left", () => {
  test.each([
    ["from a player's seat", new Camera(170, 45)],
    ["from beside a corner", new Camera(210, 40, -25)],
    ["from nearly overhead, askew", new Camera(150, 3, 6)],
  ])("%s", (_, camera) => {
    expectCorners(picture(DESK, [camera.sees(120, 90, MAT)]), camera.corners(120, 90));
  });

  test.each([0.5, 2])("in its own pixels at %d times the size that is searched", (scale) => {
    const camera = new Camera(180, 35, 8);
    const corners = camera.corners(120, 90).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    const layers = [polygon(corners, plain([80, 120, 60]))];
    expectCorners(picture(plain([185, 140, 90]), layers, WIDTH * scale, HEIGHT * scale), corners);
  });

  test("where the sides would meet, if the picture cuts corners off", () => {
    const camera = new Camera(125, 45);
    const corners = camera.corners(120, 90);
    expect(corners[2]!.x).toBeGreaterThan(WIDTH);
    expectCorners(picture(DESK, [camera.sees(120, 90, MAT)]), corners);
  });

  test("when pieces hide half of the far side, and a hand hides a corner", () => {
    const camera = new Camera(170, 40, 5);
    const corners = camera.corners(120, 90);
    const pieces = [0.2, 0.4, 0.6, 0.8].map((share) =>
      disc(between(corners[0]!, corners[1]!, share), 20, [70, 70, 90]),
    );
    const hand = disc(corners[3]!, 40, [225, 170, 145]);
    expectCorners(picture(DESK, [camera.sees(120, 90, MAT), ...pieces, hand]), corners);
  });

  test("when the mat differs from the desk in hue alone", () => {
    const camera = new Camera(170, 40);
    const photo = picture(plain([150, 120, 100]), [camera.sees(120, 90, plain([110, 132, 100]))]);
    expectCorners(photo, camera.corners(120, 90));
  });

  test("of a board's border, and not of its squares", () => {
    const camera = new Camera(160, 35, 4);
    const board = [camera.sees(94, 94, plain([130, 60, 50])), camera.sees(80, 80, SQUARES)];
    expectCorners(picture(DESK, board), camera.corners(94, 94));
  });

  test("of a thick board's top face, and not of its foot", () => {
    const camera = new Camera(180, 45);
    const [top, foot] = [camera.corners(120, 90), camera.corners(120, 90, 10)];
    const front = polygon([top[3]!, top[2]!, foot[2]!, foot[3]!], plain([70, 50, 35]));
    expectCorners(picture(DESK, [front, camera.sees(120, 90, MAT)]), top);
  });

  test("of a mat, and not of the desk's far edge behind it", () => {
    const camera = new Camera(180, 40, 3);
    const photo = picture(FLOOR, [camera.sees(400, 125, plain([185, 140, 90])), camera.sees(120, 90, MAT)]);
    expectCorners(photo, camera.corners(120, 90));
  });

  test("of a board on a checked cloth", () => {
    const camera = new Camera(170, 25, 7);
    const cloth = checked([220, 215, 205], [30, 30, 35], 35);
    expectCorners(picture(cloth, [camera.sees(120, 90, MAT)]), camera.corners(120, 90));
  });
});

describe("a flat map is left whole", () => {
  test("with a frame and a grid", () => {
    const layers = [polygon(drawnRectangle(560, 410), GRASS), grid([40, 50, 30], 50)];
    expect(findCorners(picture(plain([240, 235, 220]), layers))).toBeUndefined();
  });

  test("with a turned building in its middle", () => {
    expect(findCorners(picture(GRASS, [polygon(drawnRectangle(380, 270, 10), STONE)]))).toBeUndefined();
  });

  test("with a field that has one slanted side", () => {
    const field = drawnRectangle(480, 340).with(1, { x: 400, y: 55 });
    expect(findCorners(picture(GRASS, [polygon(field, DESK)]))).toBeUndefined();
  });

  test("with four roads that enclose a field like the land outside", () => {
    const camera = new Camera(170, 40, 5);
    const layers = [camera.sees(120, 90, plain([170, 140, 100])), polygon(camera.corners(117, 87), GRASS)];
    expect(findCorners(picture(GRASS, layers))).toBeUndefined();
  });

  test("with a round clearing in its middle", () => {
    expect(findCorners(picture(GRASS, [disc({ x: 300, y: 225 }, 190, [200, 180, 130])]))).toBeUndefined();
  });
});

describe("a photo of part of a table is left whole", () => {
  test("when it shows only squares", () => {
    expect(findCorners(picture(DESK, [new Camera(70, 30, 10).sees(400, 200, SQUARES)]))).toBeUndefined();
  });

  test("when it shows three sides, and a row of squares could be the fourth", () => {
    expect(findCorners(picture(DESK, [new Camera(130, 25).sees(80, 120, SQUARES)]))).toBeUndefined();
  });

  test("when a block of tiles has a colour of its own, but their joints run on", () => {
    const camera = new Camera(170, 35, 5);
    const tiles: Paint = ({ x, y }) => {
      if (Math.abs(x % 30) < 0.6 || Math.abs(y % 30) < 0.6) return [30, 30, 30];
      return Math.abs(x) < 60 && Math.abs(y) < 60 ? [80, 120, 60] : [185, 140, 90];
    };
    expect(findCorners(picture(FLOOR, [camera.sees(500, 300, tiles)]))).toBeUndefined();
  });

  test("when the only outline is a card's", () => {
    expect(findCorners(picture(GRASS, [new Camera(170, 40, 10).sees(45, 45, STONE)]))).toBeUndefined();
  });
});

test.each([
  [1, 1],
  [1200, 1],
  [2, 1200],
  [1200, 130],
  [64, 64],
  [WIDTH, HEIGHT],
])("a blank picture of %d by %d pixels is left whole", (width, height) => {
  expect(findCorners(picture(plain([255, 255, 255]), [], width, height))).toBeUndefined();
});

test("the picture is not changed, and gives the same corners again", () => {
  const photo = picture(DESK, [new Camera(170, 45).sees(120, 90, MAT)]);
  const before = Buffer.from(photo.data);
  expect(findCorners(photo)).toEqual(findCorners(photo));
  expect(before.equals(Buffer.from(photo.data))).toBe(true);
});
