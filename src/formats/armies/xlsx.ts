import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkCount, LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import type { Grid } from "./sheet.ts";

export interface Worksheet {
  readonly name: string;
  readonly grid: Grid;
}

const CELL = /<(?:\w+:)?(c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)["'][^<>]*>/g;

/** The sheets of a workbook, from the files of its ZIP. */
export async function readWorksheets(files: ReadonlyMap<string, Uint8Array>): Promise<Worksheet[]> {
  const cells = [...files.values()].reduce((sum, file) => sum + areaOf(strFromU8(file)), 0);
  checkCount(cells / LIMITS.columns, "rows");
  // Packed afresh, so that the library sees only what was found to be within the limits.
  const packed = new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 }));
  const sheets = await readWorkbook(packed.buffer).catch(() => {
    throw new Unreadable("brokenWorkbook");
  });
  return sheets.map(({ sheet, data }) => ({ name: sheet, grid: data.map((row) => row.map(textOf)) }));
}

/** The library fills in every cell up to the furthest, so one stray address could take all the memory there is. */
function areaOf(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [tag, element, address = ""] of xml.matchAll(CELL)) {
    const [, letters = "", digits = Infinity] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (element === "c" && tag.endsWith("/>")) continue;
    const column = Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    checkCount(column, "columns");
    if (element === "c") checkCount(Number(digits), "rows");
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(digits));
  }
  return Math.min(rows, LIMITS.rows) * columns + rows;
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "?" : cell.toISOString().slice(0, 10);
  // Sums leave noise in the last digits, which a spreadsheet never shows.
  if (typeof cell === "number") return String(Number(cell.toPrecision(12)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}
