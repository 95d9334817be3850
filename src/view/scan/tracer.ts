import { boxAround } from "../../rules/geometry/nearby.ts";
import { type Point, roundedPoint } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import { decodePicture, pixelsOf } from "./canvas.ts";
import { inWorker } from "./in-worker.ts";
import { type Raster, TRACED_SIDE } from "./raster.ts";
import type { Stroke } from "./trace/hints.ts";

/** What a GM has drawn on the table to point out a piece, in centimetres. */
export interface Marks {
  /** Two opposite corners. */
  readonly box: readonly Point[];
  readonly strokes: readonly Stroke[];
}

/** Traces terrain pieces on a table's picture. It has no interface code. */
export class Tracer {
  private constructor(private readonly pixels: Raster) {}

  /** Loads OpenCV too, so that the first trace is quick. Throws `Unreadable`. */
  static async open(picture: Blob, name: string): Promise<Tracer> {
    const pixels = pixelsOf(await decodePicture(picture, name, TRACED_SIDE));
    await inWorker((jobs) => jobs.ready());
    return new Tracer(pixels);
  }

  async trace(table: Pick<Table, "width" | "height">, { box, strokes }: Marks): Promise<Outline[]> {
    const { pixels } = this;
    const [across, down] = [pixels.width / table.width, pixels.height / table.height];
    const inPixels = (points: readonly Point[]): Point[] =>
      points.map(({ x, y }) => ({ x: x * across, y: y * down }));
    const outlines = await inWorker((jobs) =>
      jobs.tracePiece(
        pixels,
        boxAround(inPixels(box)),
        strokes.map(({ adds, path }) => ({ adds, path: inPixels(path) })),
      ),
    );
    return outlines.map((outline) => outline.map(({ x, y }) => roundedPoint({ x: x / across, y: y / down })));
  }
}
