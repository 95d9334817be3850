import { solve } from "ml-matrix";
import type { Point } from "../../rules/geometry/point.ts";
import type { Raster } from "./colours.ts";
import { type Corners, WHOLE } from "./corners.ts";

/** The perspective that takes a point of the table to its place in a photo. Both are in shares of their sides. */
export function perspectiveOf(corners: Corners): (x: number, y: number) => Point {
  const pairs = WHOLE.map((table, index) => [table, corners[index] ?? table] as const);
  const rows = pairs.flatMap(([{ x, y }, seen]) => [
    [x, y, 1, 0, 0, 0, -x * seen.x, -y * seen.x],
    [0, 0, 0, x, y, 1, -x * seen.y, -y * seen.y],
  ]);
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = solve(
    rows,
    pairs.flatMap(([, { x, y }]) => [[x], [y]]),
  ).to1DArray();
  return (x, y) => {
    const depth = g * x + h * y + 1;
    return { x: (a * x + b * y + c) / depth, y: (d * x + e * y + f) / depth };
  };
}

/** Fills a picture with the table between the corners of a photo, seen square-on. */
export function straighten(photo: Raster, corners: Corners, { width, height, data }: Raster): void {
  const seenAt = perspectiveOf(corners);
  const [source, row] = [photo.data, 4 * photo.width];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const seen = seenAt((x + 0.5) / width, (y + 0.5) / height);
      const across = Math.max(0, Math.min(photo.width - 1.001, seen.x * photo.width - 0.5));
      const down = Math.max(0, Math.min(photo.height - 1.001, seen.y * photo.height - 0.5));
      const [right, below] = [across % 1, down % 1];
      for (let from = Math.floor(down) * row + 4 * Math.floor(across), end = from + 4; from < end; from++) {
        const upper = (source[from] as number) * (1 - right) + (source[from + 4] as number) * right;
        const lower =
          (source[from + row] as number) * (1 - right) + (source[from + row + 4] as number) * right;
        data[to++] = upper * (1 - below) + lower * below;
      }
    }
  }
}
