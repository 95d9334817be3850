import { strFromU8, strToU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkCount, LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import type { Grid } from "./sheet.ts";

export interface Worksheet {
  readonly name: string;
  readonly grid: Grid;
}

interface LibrarySheet {
  readonly sheet: string;
  /** Missing from a sheet that is only a chart, though the library's own types promise it. */
  readonly data?: readonly (readonly unknown[])[];
}

const CELL = /<(?:\w+:)?(c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)["'][^<>]*>/g;

/** The sheets of a workbook, from the files of its ZIP. */
export async function readWorksheets(files: ReadonlyMap<string, Uint8Array>): Promise<Worksheet[]> {
  const texts = Array.from(files, ([path, file]) => [path, strFromU8(file)] as const);
  checkCount(texts.reduce((sum, [, xml]) => sum + areaOf(xml), 0) / LIMITS.columns, "rows");
  // Packed afresh, so that the library sees only what was found to be within the limits.
  const parts = texts.map(([path, xml]) => [path, strToU8(withErrorsAsText(xml))] as const);
  const packed = new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 }));
  const sheets: LibrarySheet[] = await readWorkbook(packed.buffer).catch(() => {
    throw new Unreadable("brokenWorkbook");
  });
  return sheets.map(({ sheet, data = [] }) => ({ name: sheet, grid: data.map((row) => row.map(textOf)) }));
}

/** The library takes an error such as `#REF!` for an empty cell, which would then be given a usual value. */
function withErrorsAsText(xml: string): string {
  return xml.replace(CELL, (tag) => tag.replace(/\st=["']e["']/, ' t="str"'));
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
