/** A slanted, noisy, unevenly lit photo of a table whose every point is known. */

import { step } from "../../src/rules/geometry/point.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";
import { perspectiveOf } from "../../src/view/scan/straighten.ts";
import { ovalBetween } from "../../src/view/screens/set-up/shapes.ts";

export const SIZE = { width: 180, height: 120 };
export const CORNERS = [
  { x: 0.2, y: 0.14 },
  { x: 0.83, y: 0.1 },
  { x: 0.96, y: 0.9 },
  { x: 0.05, y: 0.84 },
];
export const PINS = [
  { x: 20, y: 105 },
  { x: 160, y: 15 },
];

const blob = (centre, radius) =>
  Array.from({ length: 40 }, (_, n) =>
    step(centre, (n * Math.PI) / 20, radius * (1 + 0.2 * Math.sin((n * 3 * Math.PI) / 20 + centre.x))),
  );
export const WOODS = [blob({ x: 45, y: 40 }, 17), blob({ x: 130, y: 80 }, 21)];

export async function photoOfTable(page) {
  const seenAt = perspectiveOf(CORNERS);
  const inPhoto = (outline) => outline.map(({ x, y }) => seenAt(x / SIZE.width, y / SIZE.height));
  const shapes = [
    ["#8fa35a", CORNERS],
    ...WOODS.map((wood) => ["#2f5a33", inPhoto(wood)]),
    ...PINS.map((pin) => [
      "#ff0000",
      inPhoto(ovalBetween([step(pin, Math.PI / 4, -1.6), step(pin, Math.PI / 4, 1.6)])),
    ]),
  ];
  const address = await page.evaluate((shapes) => {
    const [width, height] = [1600, 1200];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#7a5a48";
    pen.fillRect(0, 0, width, height);
    for (const [colour, outline] of shapes) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(`M${outline.map(({ x, y }) => `${x * width} ${y * height}`).join("L")}Z`));
    }
    const pixels = pen.getImageData(0, 0, width, height);
    let seed = 7;
    const noise = () => ((seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5) * 36;
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      const leaves = pixels.data[4 * at] < 70 ? 0.35 * Math.sin(x / 2.3) * Math.sin(y / 1.9) : 0;
      const light = (0.75 + (0.45 * x) / width - (0.1 * y) / height) * (1 + leaves);
      for (let channel = 4 * at; channel < 4 * at + 3; channel++)
        pixels.data[channel] = pixels.data[channel] * light + noise();
    }
    pen.putImageData(pixels, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.8);
  }, shapes);
  return { name: "club.jpg", mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

/** Where the two red pins are in a square-on picture, in centimetres. */
export function pinsIn(page, address) {
  return page.evaluate(
    async ([address, size]) => {
      const picture = await createImageBitmap(await (await fetch(address)).blob());
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const { data, width, height } = pen.getImageData(0, 0, picture.width, picture.height);
      const sums = [
        [0, 0, 0],
        [0, 0, 0],
      ];
      for (let at = 0; at < width * height; at++) {
        if (data[4 * at] < 150 || data[4 * at + 1] > 60) continue;
        const sum = sums[at % width < width / 2 ? 0 : 1];
        [sum[0], sum[1], sum[2]] = [
          sum[0] + (at % width) + 0.5,
          sum[1] + Math.floor(at / width) + 0.5,
          sum[2] + 1,
        ];
      }
      return sums.map(([x, y, count]) => ({
        x: (x / count / width) * size.width,
        y: (y / count / height) * size.height,
      }));
    },
    [address, SIZE],
  );
}

export function overlapOf(a, b) {
  const points = Array.from({ length: 360 * 240 }, (_, n) => ({
    x: (n % 360) / 2,
    y: Math.floor(n / 360) / 2,
  }));
  const [inA, inB] = [a, b].map((outline) => points.map((point) => contains(outline, point)));
  return inA.filter((is, n) => is && inB[n]).length / inA.filter((is, n) => is || inB[n]).length;
}
