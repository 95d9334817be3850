/** Finds the army in a grid of cells, wherever it came from. */
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { checkCount } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { figuresIn } from "./army.ts";
import type { Layout, SheetSquad, SheetSquads } from "./layout.ts";
import { type Heading, Row } from "./row.ts";
import { asName, spelling, tidy } from "./spelling.ts";
import { Vocabulary } from "./vocabulary.ts";

export type Grid = readonly (readonly string[])[];

export const SHARED_COLUMNS = {
  squad: [
    "unit",
    "warband",
    "group",
    "squad name",
    "unita",
    "banda",
    "reparto",
    "unidad",
    "partida",
    "grupo",
  ],
  name: ["figure", "model", "miniature", "figura", "modello", "miniatura"],
  count: ["number", "quantity", "qty", "n", "no", "num", "numero", "quantita", "qta", "cantidad"],
};

/** How many rows are searched for the header. */
export const HEADER_ROWS = 50;

export interface Header {
  readonly layout: Layout;
  readonly index: number;
  /** The id of the column that each cell heads, where it is known. */
  readonly columns: readonly (string | undefined)[];
  readonly known: number;
}

const knownHeadings = new WeakMap<Layout, Vocabulary>();

function headingsFor(layout: Layout): Vocabulary {
  const names = Object.entries({ ...SHARED_COLUMNS, ...layout.columns }).map(
    ([id, others]) => [id, [`@sheet.column.${id}`, ...others]] as const,
  );
  const vocabulary = knownHeadings.get(layout) ?? new Vocabulary(Object.fromEntries(names));
  knownHeadings.set(layout, vocabulary);
  return vocabulary;
}

/** The first row that names the most columns of one ruleset. Units in brackets are ignored. */
export function findHeader(grid: Grid, layouts: readonly Layout[]): Header | undefined {
  let best: Header | undefined;
  for (const [index, cells] of grid.slice(0, HEADER_ROWS).entries()) {
    for (const layout of layouts) {
      const vocabulary = headingsFor(layout);
      const columns = cells.map((cell) => vocabulary.find(cell.replace(/[([][^()[\]]*[)\]]/g, "")));
      const known = new Set(columns.filter((id) => id !== undefined)).size;
      const placesFigures = columns.some((id) => id !== undefined && id in SHARED_COLUMNS);
      if (placesFigures && known > (best?.known ?? 1)) best = { layout, index, columns, known };
    }
  }
  return best;
}

export function squadsIn(grid: Grid, header: Header): SheetSquads {
  const warnings: Phrase[] = [];
  const titles = (grid[header.index] ?? []).map(cellText);
  const headings = headingsOf(header, titles, warnings);
  const squads = new Map<string, SheetSquad>();
  let squadName = "@import.squad";

  for (const [index, raw] of grid.entries()) {
    const cells = index > header.index ? raw.map(cellText) : [];
    const filled = cells.filter((cell) => cell !== "");
    if (filled.length === 0 || titles.every((title, place) => title === (cells[place] ?? ""))) continue;
    const row = new Row(index + 1, cells, headings);
    if (isRemark(filled)) {
      warnings.push(row.warning("leftOut", { text: asName(filled.join(" ")) }));
      continue;
    }
    if (cells.slice(titles.length).some((cell) => cell !== ""))
      throw new Unreadable("longRow", { row: row.number });
    for (const [place, text] of cells.entries())
      if (text !== "" && titles[place] === "") warnings.push(row.warning("leftOut", { text: asName(text) }));

    // A squad's name may stand on its first row only, or on a row of its own above.
    squadName = row.name("squad") || squadName;
    const squad = squads.get(squadName.toLowerCase()) ?? { name: squadName, members: [] };
    squads.set(squadName.toLowerCase(), squad);
    if (filled.length === 1 && row.text("squad") !== "") continue;
    const count = countIn(row, warnings);
    if (count > 0) squad.members.push({ row, count });
  }

  const all = [...squads.values()];
  for (const { name, members } of all)
    if (members.length === 0) warnings.push(phrase("import.warning.leftOut", { text: name }));
  checkCount(figuresIn(all), "figures");
  return { squads: all.filter(({ members }) => members.length > 0), warnings };
}

/** Cleans a cell, and drops the apostrophe that spreadsheets and our export use to escape a formula. */
function cellText(cell: string): string {
  const text = tidy(cell).replace(/^'(?='*[=+\-@])/, "");
  // A number may be saved in scientific form, or typed in wide digits.
  const narrow = text.normalize("NFKC").replace(",", ".");
  if (/^\d+(\.\d+)?E[+-]\d\d$/i.test(narrow)) return String(Number(narrow));
  return /^[０-９．]+$/.test(text) ? narrow : text;
}

function headingsOf({ columns, index }: Header, titles: string[], warnings: Phrase[]): Map<string, Heading> {
  const headings = new Map<string, Heading>();
  for (const [place, title] of titles.entries()) {
    const id = columns[place];
    const text = asName(title);
    const twin = id === undefined ? undefined : headings.get(id);
    if (twin) throw new Unreadable("twoColumns", { row: index + 1, first: twin.text, second: text });
    if (id !== undefined) headings.set(id, { text, index: place });
    else if (text !== "") warnings.push(phrase("import.warning.column", { text }));
  }
  return headings;
}

/** Returns true for a comment row or a totals row. */
function isRemark([first = "", ...rest]: readonly string[]): boolean {
  if (/^(#|\/\/)/.test(first) && rest.length === 0) return true;
  return /^(grand|sub)?total[ei]?s?$/.test(spelling(first)) && rest.every((cell) => !/^\p{L}/u.test(cell));
}

function countIn(row: Row, warnings: Phrase[]): number {
  const count = row.whole("count");
  if (count === 0) warnings.push(row.warning("none"));
  if (count === undefined) {
    const hasColumn = row.heading("count") !== undefined;
    warnings.push(hasColumn ? row.warning("noCount") : phrase("import.warning.noCounts"));
  }
  return count ?? 1;
}
