/** The pixels of a picture, row by row, as red, green, blue and alpha. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

export type Size = Pick<Raster, "width" | "height">;

/** The longer side, in pixels, of the copies used for finding corners and for tracing. */
export const [SEARCHED_SIDE, TRACED_SIDE] = [1200, 2048];

/** The RGB colour that fills transparent parts of a picture, and anything beyond its edge. */
export const BACKDROP = [232, 223, 192] as const;
