/** Finds the army in a grid of cells, wherever it came from. */
import { z } from "zod";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { checkCount } from "../limits.ts";
import { Unreadable } from "../unreadable.ts";
import { figuresIn } from "./army.ts";
import type { ArmyTitle, Layout, SheetMember, SheetSquad, SheetSquads } from "./layout.ts";
import { LABEL, longCellsIn } from "./long-cells.ts";
import { type Heading, Row } from "./row.ts";
import { asName, isNothing, spelling, tidy } from "./spelling.ts";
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

/** The columns of any ruleset that an export adds when it needs them. */
export const ADDED_COLUMNS = { rowType: [], squadKey: [], nameKey: [] };

/** The columns whose cells may hold the label of data rows. */
const LABELLED = ["art", "rules"];

/** What a row describes, if not a figure. */
export const ROW_TYPES = new Vocabulary({
  army: ["@sheet.rowType.army"],
  squad: ["@sheet.rowType.squad"],
  mount: ["@sheet.rowType.mount"],
  crew: ["@sheet.rowType.crew"],
  data: ["@sheet.rowType.data"],
});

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
  const names = Object.entries({ ...SHARED_COLUMNS, ...ADDED_COLUMNS, ...layout.columns }).map(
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
      if (placesFigures && known > (best?.known ?? 1))
        best = { layout, index, columns: withVague(columns, cells, layout), known };
    }
  }
  return best;
}

function withVague(
  columns: Header["columns"],
  cells: readonly string[],
  { vague = {} }: Layout,
): Header["columns"] {
  const all = [...columns];
  for (const [heading, id] of Object.entries(vague)) {
    const place = cells.findIndex((cell) => spelling(cell) === heading);
    if (place >= 0 && !all.includes(id)) all[place] ??= id;
  }
  return all;
}

export function squadsIn(grid: Grid, header: Header): SheetSquads {
  const warnings: Phrase[] = [];
  const squads: SheetSquad[] = [];
  const byName = new Map<string, SheetSquad>();
  const declared = new Set<SheetSquad>();
  let title: ArmyTitle | undefined;
  let squad: SheetSquad | undefined;
  let above: SheetMember | undefined;

  for (const { row, filled } of rowsIn(grid, header, warnings)) {
    const type = row.choice("rowType", ROW_TYPES);
    if (type === "army") {
      if (title) throw row.fault("rowType", "twice");
      title = titleIn(row);
    } else if (type === "mount" || type === "crew") join(above, row, type);
    else {
      // A squad's name may stand on its first row only, or on a row of its own above.
      const isNamed = row.text("squad") !== "" || type === "squad";
      if (isNamed || !squad) {
        const name = isNamed ? row.name("squad") : "@import.squad";
        const key = (row.text("squad") || name).toLowerCase();
        squad = type === "squad" ? undefined : byName.get(key);
        if (!squad) squads.push((squad = { name, members: [] }));
        byName.set(key, squad);
      }
      if (type === "squad") declared.add(squad);
      const isHeading = type === "squad" || (filled === 1 && isNamed);
      above = isHeading ? undefined : { row, count: countIn(row, warnings), crew: [] };
      if (above?.count) squad.members.push(above);
    }
  }

  const isKept = (each: SheetSquad): boolean => each.members.length > 0 || declared.has(each);
  for (const each of squads)
    if (!isKept(each)) warnings.push(phrase("import.warning.leftOut", { text: each.name }));
  checkCount(figuresIn(squads), "figures");
  return { squads: squads.filter(isKept), warnings, title };
}

/** The rows below the header that say something of the army, each with its number of filled cells. */
function* rowsIn(grid: Grid, header: Header, warnings: Phrase[]): Iterable<{ row: Row; filled: number }> {
  const titles = (grid[header.index] ?? []).map(cellText);
  const headings = headingsOf(header, titles, warnings);
  const lines = grid.slice(header.index + 1).map((raw, index) => {
    const cells = raw.map(cellText);
    const row = new Row(header.index + index + 2, cells, headings);
    return { cells, row, isData: ROW_TYPES.find(row.text("rowType")) === "data" };
  });
  const long = longCellsIn(lines.filter(({ isData }) => isData).map(({ row }) => row));

  for (const { cells, row, isData } of lines) {
    const filled = cells.filter((cell) => cell !== "");
    if (isData || filled.length === 0 || titles.every((title, place) => title === (cells[place] ?? "")))
      continue;
    if (isRemark(filled)) {
      warnings.push(row.warning("leftOut", { text: asName(filled.join(" ")) }));
      continue;
    }
    if (cells.slice(titles.length).some((cell) => cell !== ""))
      throw new Unreadable("longRow", { row: row.number });
    for (const [place, text] of cells.entries())
      if (text !== "" && titles[place] === "") warnings.push(row.warning("leftOut", { text: asName(text) }));
    for (const column of LABELLED)
      if (LABEL.test(row.text(column)) && !long.has(row.text(column))) throw row.fault(column, "noData");
    const whole = cells.map((cell, place) =>
      LABELLED.includes(header.columns[place] ?? "") ? (long.get(cell) ?? cell) : cell,
    );
    yield { row: new Row(row.number, whole, headings), filled: filled.length };
  }
}

function titleIn(row: Row): ArmyTitle {
  return { name: row.name("name"), limit: row.decimal("points", z.number().positive()) ?? null };
}

const MAX_CREW = 20;

/** Gives the figure above its mount, or members of its crew. */
function join(above: SheetMember | undefined, row: Row, type: "mount" | "crew"): void {
  if (!above) throw row.fault("rowType", "noFigureAbove");
  if (!isNothing(above.row.text(type)) || (type === "mount" && above.mount))
    throw row.fault("rowType", "twice");
  for (const column of ["mount", "crew"])
    if (!isNothing(row.text(column))) throw row.fault(column, "notAllowed");
  const most = type === "mount" ? 1 : MAX_CREW - above.crew.length;
  const count = row.checked("count", z.number().max(most), row.whole("count") ?? 1);
  if (type === "crew") above.crew.push(...Array.from({ length: count }, () => row));
  else if (count > 0) above.mount = row;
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
