import { TABLE_SIDE } from "../../rules/battle/set-up-faults.ts";
import type { Cm } from "../../rules/geometry/point.ts";
import type { Layout } from "./frame.ts";

/** Feet, metres and squares are left out: they measure the depicted world, not the tabletop. */
const TABLE_UNITS: readonly (readonly [name: RegExp, length: Cm])[] = [
  [/^(cm|cent[ií]met(re|er|ro|ri)s?)$/, 1],
  [/^(mm|mill?[ií]met(re|er|ro|ri)s?)$/, 0.1],
  [/^(ins?|inch(es)?|["″”]|pollic[ei]|pulg(adas?)?)$/, 2.54],
];

const CLUB_TABLE: Cm = 180;

/** Suggests a table width for a scene: from its grid if the GM has set that, or else that of a typical club table. */
export function likelyWidth({ width, height, grid }: Layout): Cm {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const unit = TABLE_UNITS.find(([name]) => name.test(units))?.[1];
  const isUntouched = units === "cm" && grid.distance === 1 && grid.size === 100;
  const stated = unit === undefined || isUntouched ? 0 : (width / grid.size) * grid.distance * unit;
  return stated >= TABLE_SIDE.least && stated <= TABLE_SIDE.most
    ? Math.round(stated * 100) / 100
    : Math.max(TABLE_SIDE.least, Math.round(CLUB_TABLE * Math.min(1, width / height)));
}
