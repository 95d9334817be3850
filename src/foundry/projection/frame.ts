import type { Cm, Point } from "../../rules/geometry/point.ts";
import type { Table } from "../../rules/geometry/terrain.ts";
import type { Pixel, Px } from "../../view/overlay/pixel.ts";

/** The position and scale of a table on its scene. */
export interface Frame {
  /** The table's top left corner. */
  readonly origin: Pixel;
  readonly pixelsPerCm: number;
  /** The size of one grid space, the unit in which Foundry measures tokens. */
  readonly space: Cm;
}

/** The fields of a scene that fix its scale. */
export interface Layout {
  readonly width: Px;
  readonly height: Px;
  readonly grid: {
    readonly type: number;
    readonly size: Px;
    readonly distance: number;
    readonly units: string;
  };
}

const PIXELS_PER_CM = 40;
const LONGEST_SIDE: Px = 16_000;
const SMALLEST_GRID: Px = 20;
const GRID = { gridless: 0, square: 1 };

export function layoutFor(table: Table): Layout {
  const shrink = Math.ceil((Math.max(table.width, table.height) * PIXELS_PER_CM) / LONGEST_SIDE);
  const distance = table.squares ?? shrink;
  const size = Math.max(SMALLEST_GRID, Math.round((distance * PIXELS_PER_CM) / shrink));
  const pixels = (length: Cm): Px => Math.max(1, Math.round((length * size) / distance));
  const type = table.squares === undefined ? GRID.gridless : GRID.square;
  return {
    width: pixels(table.width),
    height: pixels(table.height),
    grid: { type, size, distance, units: "cm" },
  };
}

/** The layout for a scene that the GM made. Its width in pixels is kept, so that its tiles and lights stay in place. */
export function layoutOver(table: Table, { width, grid: { size } }: Layout): Layout {
  if (table.squares !== undefined) return layoutFor(table);
  return {
    width,
    height: Math.max(1, Math.round((width * table.height) / table.width)),
    grid: { type: GRID.gridless, size, distance: (size * table.width) / width, units: "cm" },
  };
}

/** The margin around the table, as a fraction of its size, so that a figure can be dragged over the edge. */
export const PADDING = 0.1;

/** Foundry rounds the padding up to whole grid spaces. */
export function paddedFrame(layout: Layout): Frame {
  const { size } = layout.grid;
  const padded = (length: Px): Px => Math.ceil((PADDING * length) / size) * size;
  return frameOf(layout, { x: padded(layout.width), y: padded(layout.height) });
}

export function frameOf({ grid }: Layout, origin: Pixel): Frame {
  return { origin, pixelsPerCm: grid.size / grid.distance, space: grid.distance };
}

export function toScene({ origin, pixelsPerCm }: Frame, { x, y }: Point): Pixel {
  return { x: origin.x + x * pixelsPerCm, y: origin.y + y * pixelsPerCm };
}

export function toTable({ origin, pixelsPerCm }: Frame, { x, y }: Pixel): Point {
  return { x: (x - origin.x) / pixelsPerCm, y: (y - origin.y) / pixelsPerCm };
}
