/** Lays out a part of the rule tables as grids, the same for screens, printed pages and the manual. */
import { isList, type Path } from "../../formats/house-rules/path.ts";
import { describeRule } from "../explain/special-rules.ts";
import { type CellView, itemShape, presentCell, holdsRules, rulesAt } from "./cell.ts";
import type { Rulebook } from "./rulebook.ts";

export interface RowView {
  readonly path: Path;
  /** Left out where the row's first cell is its name. */
  readonly label?: string;
  readonly cells: readonly (CellView | undefined)[];
  /** What the entry's special rules do. They are printed under the table. */
  readonly notes?: readonly string[];
}

export interface GridView {
  readonly path: Path;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly RowView[];
  /** Whether its rows are fixed, each with a label. If not, they are a list's or a GM's to add and remove. */
  readonly labelled: boolean;
}

/** A column of special rules that no row has is left out, unless the grid is one to `edit`. */
export function presentGrids(book: Rulebook, path: Path, use: "read" | "edit" = "read"): GridView[] {
  const { kind } = book.shape(path);
  const heading = { path, title: book.label(path) };
  const parts = book.parts(path);
  if (kind === "list" || kind === "entries")
    return [{ ...heading, ...withColumns(book, parts, use === "edit"), labelled: false }];

  const alike = alikeRows(book, path);
  if (alike) {
    const { columns, rows } = withColumns(book, alike);
    const named = rows.map((row) => {
      const labels = row.path.map((_, step) => book.label(row.path.slice(0, step + 1))).slice(path.length);
      return { ...row, label: labels.join(" · ") };
    });
    return [{ ...heading, columns, rows: named, labelled: true }];
  }

  const rows = parts
    .filter((part) => fitsOneCell(book, part))
    .map((part) => ({ path: part, label: book.label(part), cells: [presentCell(book, part)] }));
  return [
    ...(rows.length > 0 ? [{ ...heading, columns: [], rows, labelled: true }] : []),
    ...parts.filter((part) => !fitsOneCell(book, part)).flatMap((part) => presentGrids(book, part, use)),
  ];
}

function fitsOneCell(book: Rulebook, path: Path): boolean {
  return ["number", "text", "flag", "choice"].includes(itemShape(book, path).kind);
}

/** The innermost groups, if they all have the same fields and so make the rows of one table. */
function alikeRows(book: Rulebook, whole: Path): Path[] | undefined {
  const isGroup = (path: Path): boolean => book.shape(path).kind === "group";
  const innermost = (path: Path): Path[] =>
    isGroup(path) && book.parts(path).every(isGroup) ? book.parts(path).flatMap(innermost) : [path];
  const rows = innermost(whole);
  const insides = rows.map((row) => book.parts(row));
  const headings = new Set(insides.map((parts) => parts.map((part) => part.at(-1)).join()));
  const isTable =
    rows.length > 1 && headings.size === 1 && insides.flat().every((part) => fitsOneCell(book, part));
  return isTable ? rows : undefined;
}

/** Makes a column for each field that any row has. */
function withColumns(
  book: Rulebook,
  rows: readonly Path[],
  offersRules = false,
): Pick<GridView, "columns" | "rows"> {
  const showsRules = offersRules || rows.some((row) => book.value([...row, "rules"]) !== undefined);
  const cellsByRow = rows.map((row) => {
    const cells = book
      .parts(row)
      .filter((part) => showsRules || !holdsRules(part))
      .flatMap((part) => cellsOf(book, part));
    return new Map(cells.map((cell) => [cell.slice(row.length).join(), cell]));
  });
  const columns = [...new Map(cellsByRow.flatMap((cells) => [...cells]))];
  return {
    columns: columns.map(([, path]) => book.label(path)),
    rows: rows.map((path, index) => ({
      path,
      cells: columns.map(([key]) => {
        const cell = cellsByRow[index]?.get(key);
        return cell && presentCell(book, cell);
      }),
      notes: notesOf(book, path),
    })),
  };
}

function notesOf(book: Rulebook, entry: Path): string[] {
  const { words } = book;
  return rulesAt(book, [...entry, "rules"]).map((rule) => {
    const names = new Set([book.label(entry), words.name(rule.name)]);
    return `${[...names].join(" › ")}: ${describeRule(words, rule, book)}`;
  });
}

/** A value takes one cell, unless the handbook spreads it over several columns. */
function cellsOf(book: Rulebook, path: Path): Path[] {
  const hint = book.hint(path);
  if (!hint || !("columns" in hint) || !isList(book.value(path))) return [path];
  return hint.columns.map((_, column) => [...path, String(column)]);
}
