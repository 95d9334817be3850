import { blur2, median } from "d3-array";
import { contours } from "d3-contour";
import type { Point } from "../../rules/geometry/point.ts";
import type { Outline } from "../../rules/geometry/polygon.ts";

/** The pixels of a picture, four bytes each. */
export type Raster = Pick<ImageData, "width" | "height" | "data">;

export type Colour = readonly [brightness: number, red: number, blue: number];

/** Light that falls unevenly changes brightness and leaves the ratios of colours, so brightness counts for less. */
const BRIGHTNESS = 0.4;
/** Added to each channel, so that noise in the dark does not swing the ratios. */
const FLOOR = 16;

/** A picture's colours, blurred enough to make a texture one colour. */
export class Colours {
  readonly width: number;
  readonly height: number;
  readonly #planes: readonly [Float32Array, Float32Array, Float32Array];

  constructor({ width, height, data }: Raster, blur: number) {
    [this.width, this.height] = [width, height];
    const plane = (of: (red: number, green: number, blue: number) => number): Float32Array => {
      const channel = (index: number): number => (data[index] as number) + FLOOR;
      const values = Float32Array.from({ length: width * height }, (_, at) =>
        of(channel(4 * at), channel(4 * at + 1), channel(4 * at + 2)),
      );
      blur2({ data: values, width, height }, blur);
      return values;
    };
    this.#planes = [
      plane((red, green, blue) => BRIGHTNESS * Math.log(red + green + blue)),
      plane((red, green) => Math.log(red / green)),
      plane((_red, green, blue) => Math.log(blue / green)),
    ];
  }

  /** The median colour of some pixels. */
  at(points: readonly Point[]): Colour {
    const along = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.floor(value)));
    const places = points.map(({ x, y }) => along(y, this.height) * this.width + along(x, this.width));
    const [brightness = 0, red = 0, blue = 0] = this.#planes.map((plane) =>
      median(places, (place) => plane[place]),
    );
    return [brightness, red, blue];
  }

  /** How unlike a colour each pixel is. */
  unlikeness(colour: Colour): number[] {
    const [brightness, red, blue] = this.#planes;
    return Array.from(brightness, (value, at) =>
      Math.hypot(value - colour[0], (red[at] as number) - colour[1], (blue[at] as number) - colour[2]),
    );
  }

  /** The outer outlines, in pixels, of the patches whose values reach a threshold. */
  patches(values: number[], threshold: number): Outline[] {
    const { coordinates } = contours().size([this.width, this.height]).contour(values, threshold);
    return coordinates.map(([outer = []]) => outer.slice(1).map(([x = 0, y = 0]) => ({ x, y })));
  }
}
