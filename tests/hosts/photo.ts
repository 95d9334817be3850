/** A slanted, noisy, unevenly lit photo of a table whose every point is known. */

import sharp from "sharp";
import { centroid, step } from "../../src/rules/geometry/point.ts";
import { ovalBetween, rectangleBetween } from "../../src/view/gestures/shapes.ts";

export const SIZE = { width: 180, height: 120 };

/** Where a point of the table is in the photo, as shares of its sides. The near right corner is cut off. */
function seenAt({ x, y }) {
  const [across, down] = [x / SIZE.width, y / SIZE.height];
  const depth = 1 - 0.3 * down + 0.02 * across;
  return { x: (0.24 + 0.66 * across - 0.15 * down) / depth, y: (0.14 - 0.03 * across + 0.47 * down) / depth };
}
export const CORNERS = rectangleBetween([
  { x: 0, y: 0 },
  { x: SIZE.width, y: SIZE.height },
]).map(seenAt);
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
  const inPhoto = (outline) => outline.map(seenAt);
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
export async function pinsIn(bytes) {
  const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const halves = [[], []];
  for (let at = 0; at < info.width * info.height; at++) {
    if (data[3 * at] < 150 || data[3 * at + 1] > 60) continue;
    const [x, y] = [
      ((at % info.width) + 0.5) / info.width,
      (Math.floor(at / info.width) + 0.5) / info.height,
    ];
    halves[Math.floor(2 * x)].push({ x: x * SIZE.width, y: y * SIZE.height });
  }
  return halves.map(centroid);
}
