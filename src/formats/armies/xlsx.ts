import { zipSync } from "fflate";
import { readXlsx, streamXlsxRows } from "hucre/xlsx";
import { checkCount, LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import type { Grid } from "./sheet.ts";

export interface Worksheet {
  readonly name: string;
  readonly grid: Grid;
}

/** The sheets of a workbook, from the files of its ZIP. */
export async function readWorksheets(files: ReadonlyMap<string, Uint8Array>): Promise<Worksheet[]> {
  // The files are zipped again, so that the library reads only what passed our size limits.
  const packed = zipSync(Object.fromEntries(files), { level: 0 });
  try {
    const sheets: Worksheet[] = [];
    let cells = 0;
    let charts = [...files.keys()].filter((path) => /^xl\/chartsheets\/[^/]+$/.test(path)).length;
    for (const name of await sheetNames(packed)) {
      // The library throws on a sheet that is only a chart.
      const grid = await gridOf(packed, name).catch((error: unknown) => {
        if (error instanceof Unreadable || charts-- <= 0) throw error;
        return [];
      });
      cells += grid.reduce((sum, row) => sum + row.length + 1, 0);
      checkCount(cells / (LIMITS.columns + 1), "rows");
      sheets.push({ name, grid });
    }
    return sheets;
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("brokenWorkbook");
  }
}

async function sheetNames(workbook: Uint8Array): Promise<string[]> {
  const names: string[] = [];
  await readXlsx(workbook, {
    sheets({ name }) {
      names.push(name);
      return false;
    },
  });
  return names;
}

/** Streams the rows, so that a stray cell far away is refused before memory is allocated for it. */
async function gridOf(workbook: Uint8Array, sheet: string): Promise<Grid> {
  const rows: string[][] = [];
  for await (const { index, values } of streamXlsxRows(workbook, { sheet })) {
    const cells = values.slice(0, values.findLastIndex((value) => value !== null) + 1);
    if (cells.length === 0) continue;
    checkCount(index + 1, "rows");
    checkCount(cells.length, "columns");
    rows[index] = Array.from(cells, textOf);
  }
  return Array.from(rows, (row?: string[]) => row ?? []);
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? "?" : cell.toISOString().slice(0, 10);
  // Sums leave noise in the last digits, which a spreadsheet never shows.
  if (typeof cell === "number") return String(Number(cell.toPrecision(12)));
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}
