import type { Cm } from "../../rules/geometry/point.ts";
import type { Layout } from "./frame.ts";

/** Feet, metres and squares are left out: they measure the world in the picture, not the table under it. */
const TABLE_UNITS: readonly (readonly [name: RegExp, length: Cm])[] = [
  [/^(cm|cent[ií]met(re|er|ro|ri)s?)$/, 1],
  [/^(mm|mill?[ií]met(re|er|ro|ri)s?)$/, 0.1],
  [/^(ins?|inch(es)?|["″”]|pollic[ei]|pulg(adas?)?)$/, 2.54],
];

/** How wide a scene is as a table, if its units say so. */
export function widthOf({ width, grid }: Layout): Cm | undefined {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const unit = TABLE_UNITS.find(([name]) => name.test(units));
  return unit && (width / grid.size) * grid.distance * unit[1];
}
