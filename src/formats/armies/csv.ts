import Papa from "papaparse";
import { checkCount, LIMITS } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import type { Layout } from "./layout.ts";
import { findHeader, type Grid, HEADER_ROWS } from "./sheet.ts";

const DELIMITERS = [",", ";", "\t", "|"];

/** Parses CSV, TSV or pasted cells with the delimiter that gives the best header. Returns undefined if none gives a header. */
export function gridOfText(text: string, layouts: readonly Layout[]): Grid | undefined {
  // Excel's `sep=` line is not a row.
  const body = text.replace(/\r\n?/g, "\n").replace(/^"?sep=."?\n/i, "");
  const top = body.split("\n", HEADER_ROWS);
  const [best] = DELIMITERS.map((delimiter) => ({
    delimiter,
    known:
      findHeader(
        top.map((line) => line.split(delimiter, LIMITS.columns)),
        layouts,
      )?.known ?? 0,
  })).sort((a, b) => b.known - a.known);
  if (!best?.known) return undefined;

  const { delimiter } = best;
  // Typed by hand, a quoted cell often has a space before it. The whole cell is matched, so that its inside is left alone.
  const tight = body
    .replace(new RegExp(`(^|[${delimiter}]) *((?:"[^"]*")+)`, "gm"), "$1$2")
    .replace(/(?<![\n,;\t|])[\n,;\t|]+$/, "");
  const { data, errors } = Papa.parse<string[]>(tight, {
    delimiter,
    newline: "\n",
    preview: LIMITS.rows + 1,
  });
  checkCount(data.length, "rows");
  for (const cells of data) checkCount(cells.length, "columns");
  const [error] = errors;
  if (error) throw new Unreadable("quotes", { row: (error.row ?? 0) + 1 });
  return data;
}

/** Writes CSV. Cells are quoted so that they survive either separator, and a byte order mark makes Excel read UTF-8. */
export function textOfGrid(grid: Grid, delimiter: string): string {
  const rows = grid.map((cells) => [...cells]);
  return `\uFEFF${Papa.unparse(rows, { delimiter, quotes: true, escapeFormulae: /^\s*'*[=+\-@]/ })}\r\n`;
}
