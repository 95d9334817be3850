/** Lays out a part of the rule tables as grids, the same for the reference and for the form. */
import { isList, type Path } from "../../formats/house-rules/path.ts";
import { type CellView, presentCell } from "./cell.ts";
import { type Field, fieldsOf, isPlain } from "./field.ts";
import type { Rulebook } from "./rulebook.ts";

interface RowView {
  readonly path: string;
  /** Left out where the row's first cell is its name. */
  readonly label?: string;
  readonly cells: readonly (CellView | undefined)[];
  readonly removable?: string;
}

export interface GridView {
  readonly path: string;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly RowView[];
  readonly labelled: boolean;
  readonly grows?: "list" | "entries";
}

interface Part {
  readonly path: Path;
  readonly field: Field;
}

export function presentGrids(book: Rulebook, path: Path): GridView[] {
  const field = book.field(path);
  if (!field) throw new RangeError(`The ${book.ruleset.id} tables have no "${path.join(".")}".`);
  const heading = { path: path.join("."), title: book.label(path) };
  const parts = partsOf(book, { path, field });

  if (field.kind === "list" || field.kind === "entries") {
    const { columns, rows } = crossed(book, parts);
    const removable = rows.map((row) => ({ ...row, removable: book.label(row.path.split(".")) }));
    return [{ ...heading, columns, rows: removable, labelled: false, grows: field.kind }];
  }

  const alike = alikeRows(book, { path, field });
  if (alike) {
    const { columns, rows } = crossed(book, alike);
    const named = rows.map((row) => {
      const steps = row.path.split(".");
      const labels = steps.map((_, step) => book.label(steps.slice(0, step + 1))).slice(path.length);
      return { ...row, label: labels.join(" · ") };
    });
    return [{ ...heading, columns, rows: named, labelled: true }];
  }

  const rows = parts
    .filter((part) => isPlain(part.field))
    .map((part) => ({
      path: part.path.join("."),
      label: book.label(part.path),
      cells: [presentCell(book, part.path, part.field)],
    }));
  return [
    ...(rows.length > 0 ? [{ ...heading, columns: [], rows, labelled: true }] : []),
    ...parts.filter((part) => !isPlain(part.field)).flatMap((part) => presentGrids(book, part.path)),
  ];
}

function partsOf(book: Rulebook, { path, field }: Part): Part[] {
  return Object.entries(fieldsOf(field, book.value(path))).map(([key, inner]) => ({
    path: [...path, key],
    field: inner,
  }));
}

/** The innermost groups, if they all have the same fields and so make the rows of one table. */
function alikeRows(book: Rulebook, whole: Part): Part[] | undefined {
  const innermost = (part: Part): Part[] => {
    const parts = partsOf(book, part);
    const isOuter = part.field.kind === "group" && parts.every(({ field }) => field.kind === "group");
    return isOuter ? parts.flatMap(innermost) : [part];
  };
  const rows = innermost(whole);
  const insides = rows.map((row) => partsOf(book, row));
  const headings = new Set(insides.map((parts) => parts.map(({ path }) => path.at(-1)).join()));
  const isTable =
    rows.length > 1 && headings.size === 1 && insides.flat().every(({ field }) => isPlain(field));
  return isTable ? rows : undefined;
}

/** A column for each field that any row has. */
function crossed(book: Rulebook, rows: readonly Part[]): Pick<GridView, "columns" | "rows"> {
  const cellsByRow = rows.map((row) => {
    const parts = partsOf(book, row).flatMap((part) => spread(book, part));
    return new Map(parts.map((part) => [part.path.slice(row.path.length).join("."), part]));
  });
  const columns = [...new Map(cellsByRow.flatMap((cells) => [...cells]))];
  return {
    columns: columns.map(([, { path }]) => book.label(path)),
    rows: rows.map(({ path }, index) => ({
      path: path.join("."),
      cells: columns.map(([key]) => {
        const part = cellsByRow[index]?.get(key);
        return part && presentCell(book, part.path, part.field);
      }),
    })),
  };
}

function spread(book: Rulebook, part: Part): Part[] {
  const { path, field } = part;
  const hint = book.hint(path);
  if (field.kind !== "list" || !hint || !("columns" in hint) || !isList(book.value(path))) return [part];
  return hint.columns.map((_, column) => ({ path: [...path, String(column)], field: field.of }));
}
