import { beforeAll, expect, test } from "vitest";
import { centroid, distance } from "../../../src/rules/geometry/point.ts";
import { WHOLE } from "../../../src/view/scan/frame.ts";
import { openCvReady } from "../../../src/view/scan/opencv.ts";
import { BACKDROP } from "../../../src/view/scan/raster.ts";
import { straighten } from "../../../src/view/scan/straighten.ts";
import { disc, HEIGHT, mottled, picture, plain, WIDTH } from "./corners-pictures.ts";

beforeAll(() => openCvReady);

const TABLE = { width: 300, height: 200 };

/** Where a point of the table is in the photo of a camera that leans back. The more it leans, the wider the near side. */
function seen({ x, y }, lean) {
  const depth = 1 - (lean * y) / TABLE.height;
  return { x: WIDTH / 2 + (1.3 * (x - 150)) / depth, y: 40 + y / depth };
}
const frameAt = (lean) =>
  WHOLE.map(({ x, y }) => seen({ x: x * TABLE.width, y: y * TABLE.height }, lean)).map(({ x, y }) => ({
    x: x / WIDTH,
    y: y / HEIGHT,
  }));

function redIn({ width, height, data }) {
  const all = Array.from({ length: width * height }, (_, pixel) => pixel);
  const red = all.filter((pixel) => data[4 * pixel + 1] < 100);
  return centroid(red.map((pixel) => ({ x: (pixel % width) + 0.5, y: Math.floor(pixel / width) + 0.5 })));
}

test.each([0, 0.2, 0.45])("a pin is where it stood on the table, in a photo that leans by %d", (lean) => {
  for (const pin of [
    { x: 20, y: 20 },
    { x: 150, y: 100 },
    { x: 250, y: 170 },
  ]) {
    const photo = picture(plain([200, 200, 200]), [disc(seen(pin, lean), 5, [255, 0, 0])]);
    expect(distance(redIn(straighten(photo, frameAt(lean), TABLE)), pin)).toBeLessThan(0.7);
  }
});

test("a corner that the photo cut off is plain", () => {
  const { data } = straighten(picture(plain([0, 0, 90])), frameAt(0.45), TABLE);
  expect([...data.subarray(-4)]).toEqual([...BACKDROP, 255]);
});

test("the whole picture at its own size is unchanged", () => {
  const photo = picture(mottled([120, 120, 120], 3), [], 40, 30);
  expect(straighten(photo, WHOLE, photo).data).toEqual(photo.data);
});
