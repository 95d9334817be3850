import type { Cm } from "../../../rules/geometry/point.ts";
import type { Tables } from "../rules/tables.ts";

/** Converts by the game's own scale, not by 2.54: interpolated or extrapolated from its rows, and rounded to a centimetre. */
export function inchesToCm(inches: number, tables: Tables): Cm {
  let below = { inches: 0, cm: 0 };
  let above = below;
  for (const row of tables.inches.scale) {
    [below, above] = [above, row];
    if (row.inches >= inches) break;
  }
  const share = (inches - below.inches) / (above.inches - below.inches);
  return Math.round(below.cm + share * (above.cm - below.cm));
}
