/** The pixels of a picture, row by row, as red, green, blue and alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export type Size = Pick<Raster, "width" | "height">;

/** In pixels: the longer side of the copy in which corners are looked for, and of the one that is traced. */
export const [SEARCHED_SIDE, TRACED_SIDE] = [1200, 2048];

/** Red, green and blue of what shows where a picture is transparent, and beyond its edge. */
export const BACKDROP = [232, 223, 192] as const;
