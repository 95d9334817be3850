import { withDoorState } from "../../rules/doors/door.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Table, Wall } from "../../rules/geometry/terrain.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { PictureFile } from "../picture.ts";

/** The ends of a line, in the pixels of a map's picture. */
export type Pixels = readonly [x1: number, y1: number, x2: number, y2: number];

export interface MapLine {
  /** An `opening` is a window, or a door that was drawn open. */
  readonly kind: "wall" | "object" | "door" | "opening";
  readonly ends: Pixels;
}

/** A map from a drawing program. It has squares and pixels, but no size on the table yet. */
export interface DrawnMap {
  readonly width: number;
  readonly height: number;
  readonly squares: { readonly x: number; readonly y: number };
  readonly picture: PictureFile | undefined;
  readonly lines: readonly MapLine[];
  readonly warnings: readonly Phrase[];
}

/** The settings that a map file lacks, which the GM supplies. */
export interface MapChoices {
  readonly square: Cm;
  readonly doorsShut: boolean;
  /** The portals that were drawn open are windows, which stop figures. */
  readonly windows?: boolean;
}

/** A map gives no heights, so its walls are high enough to hide a rider. */
const WALL_DEFAULTS = { height: 6, width: 0.5, climbable: false } as const;

/** The ids of its walls are `prefix` and a number. */
export function tableOf(
  map: DrawnMap,
  { square, doorsShut, windows }: MapChoices,
  prefix = "map",
): Omit<Table, "land"> {
  const width = map.squares.x * square;
  const height = map.squares.y * square;
  const walls = map.lines.map(({ kind, ends: [x1, y1, x2, y2] }, index): Wall => {
    const isWindow = kind === "opening" && windows;
    const wall: Wall = {
      id: `${prefix}-${index + 1}`,
      from: { x: (x1 * width) / map.width, y: (y1 * height) / map.height },
      to: { x: (x2 * width) / map.width, y: (y2 * height) / map.height },
      kind: isWindow ? "window" : "tall",
      look: kind === "wall" || kind === "object" ? "stone" : "timber",
      ...WALL_DEFAULTS,
    };
    if (kind === "door") return withDoorState(wall, doorsShut ? "shut" : "open");
    return kind === "opening" && !isWindow ? withDoorState(wall, "open") : wall;
  });
  return { width, height, areas: [], walls };
}

/** The part of a line that lies on the picture, by the method of Liang and Barsky. */
export function clipped([x1, y1, x2, y2]: Pixels, width: number, height: number): Pixels | undefined {
  let enters = 0;
  let leaves = 1;
  for (const [from, to, size] of [
    [x1, x2, width],
    [y1, y2, height],
  ] as const) {
    if (from === to) {
      if (from < 0 || from > size) return undefined;
      continue;
    }
    const crossings = [-from / (to - from), (size - from) / (to - from)];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  if (!(enters < leaves)) return undefined;
  const on = (value: number, size: number): number => Math.min(size, Math.max(0, value));
  const at = (share: number): [number, number] =>
    share === 1
      ? [on(x2, width), on(y2, height)]
      : [on(x1 + (x2 - x1) * share, width), on(y1 + (y2 - y1) * share, height)];
  return [...at(enters), ...at(leaves)];
}
