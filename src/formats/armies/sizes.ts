/** Sizes in a sheet, in centimetres or millimetres. */
import { readDecimal } from "../decimal.ts";
import type { Cell } from "./layout.ts";
import type { Row } from "./row.ts";

/** From this up, a size with no unit is more likely in millimetres. */
const BASE_IN_MILLIMETRES = 15;

export function sizeCell(size: number): Cell {
  return size < BASE_IN_MILLIMETRES ? size : `${size} cm`;
}

export function sizeIn(row: Row, column: "base" | "height", least: number, most: number): number | undefined {
  const text = row.text(column);
  if (text === "") return undefined;
  const unit = /(mm|cm)\)?$/i.exec(text) ?? /\b(mm|cm)\b/i.exec(row.heading(column) ?? "");
  const number = readDecimal(text.replace(/(mm|cm)$/i, "")) ?? NaN;
  if (!unit && number >= BASE_IN_MILLIMETRES) throw row.fault(column, "mmOrCm");
  const size = unit?.[1]?.toLowerCase() === "mm" ? number / 10 : number;
  if (!(size >= least && size <= most)) throw row.fault(column, "notAllowed");
  return size;
}
