/** Sizes in a sheet, in any unit. */
import { z } from "zod";
import { readDecimal } from "../decimal.ts";
import { readLength } from "../length.ts";
import type { Cell } from "./layout.ts";
import type { Row } from "./row.ts";

/** A size of this or more with no unit is probably in millimetres. */
const BASE_IN_MILLIMETRES = 15;

export function sizeCell(size: number): Cell {
  return size < BASE_IN_MILLIMETRES ? size : `${size} cm`;
}

export function sizeIn(row: Row, column: "base" | "height", least: number, most: number): number | undefined {
  const text = row.text(column);
  if (text === "") return undefined;
  const bare = readDecimal(text);
  const [unit = ""] =
    /\b(mm|cm|ft|inch(es)?|pollici|pulgadas)\b|(?<=\()(in|m)\b|["”]/i.exec(row.heading(column) ?? "") ?? [];
  if (bare !== undefined && !unit && bare >= BASE_IN_MILLIMETRES) throw row.fault(column, "mmOrCm");
  return row.checked(
    column,
    z.number().min(least).max(most),
    readLength(bare === undefined ? text : text + unit),
  );
}
