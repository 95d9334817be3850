/** What each control of the form does to the tables. Nothing here is kept until the whole has been judged. */
import { deepEqual } from "fast-equals";
import { readDecimal } from "../../../formats/decimal.ts";
import { isList, isRow, type Path, valueAt, withValue } from "../../../formats/house-rules/path.ts";
import { type Judged, judgeTables } from "../../../formats/house-rules/validate.ts";
import { readLength } from "../../../formats/length.ts";
import { isRecord } from "../../../formats/record.ts";
import { phrase, type Values } from "../../../rules/phrase.ts";
import { type Field, fieldsOf } from "../../tables/field.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import { folded } from "../../reference/search.ts";

function refused(path: Path, code: string, values?: Values): Judged {
  return { invalid: { path, why: phrase(`tableFault.${code}`, values) } };
}

export function put(book: Rulebook, path: Path, value: unknown): Judged {
  const [within, key] = [path.slice(0, -1), path.at(-1)];
  const parent = book.field(within);
  if (parent?.kind === "variants" && parent.by === key)
    return put(book, within, asVariant(book, within, parent, withValue(book.value(within), [key], value)));
  return judgeTables(book.ruleset, withValue(book.tables, path, value));
}

/** A power given another effect keeps the fields that still mean the same, and takes plain values for the rest. */
function asVariant(book: Rulebook, path: Path, field: Field, changed: unknown): object {
  const models = [book.value(path), book.usual(path)];
  return Object.fromEntries(
    Object.entries(fieldsOf(field, changed)).map(([key, inner]) => {
      if (field.kind === "variants" && key === field.by) return [key, valueAt(changed, [key])];
      const model = models.find((each) => deepEqual(fieldsOf(field, each)[key], inner));
      return [key, valueAt(model, [key]) ?? plainValue(inner)];
    }),
  );
}

function plainValue(field: Field): unknown {
  if (field.kind === "number") return Math.min(Math.max(1, field.least), field.most);
  return field.kind === "choice" ? field.choices[0] : field.blank?.value;
}

/** Takes what was typed or chosen. */
export function enter(book: Rulebook, path: Path, typed: string): Judged {
  const field = book.field(path);
  const text = typed.trim();
  if (!field) return refused(path, "unknown");
  if (text === "") {
    if (field.blank) return put(book, path, field.blank.value);
    return isRow(path.at(-1) ?? "") ? put(book, path, undefined) : refused(path, "needed");
  }
  if (field.kind === "number") {
    const number = field.isLength ? readLength(text) : readDecimal(text);
    if (number === undefined) return refused(path, field.isLength ? "notALength" : "notANumber");
    return put(book, path, number);
  }
  if (field.kind !== "list") return put(book, path, text);
  // A comma between digits is a decimal comma; one before a space parts two numbers. A space before a unit parts nothing.
  const read = field.of.kind === "number" && field.of.isLength ? readLength : readDecimal;
  const numbers = text.split(/(?:,\s|[\s;/])+(?![\s\p{L}])/u).map(read);
  return numbers.includes(undefined) ? refused(path, "notNumbers") : put(book, path, numbers);
}

function listAt(book: Rulebook, path: Path): readonly unknown[] {
  const list = book.value(path);
  return isList(list) ? list : [];
}

export function tick(book: Rulebook, path: Path, id: string, on: boolean): Judged {
  const list = [...listAt(book, path).filter((each) => each !== id), ...(on ? [id] : [])];
  const usual = book.usual(path);
  // A box ticked again gives the default list back in its own order, so that it does not count as a change.
  const isUsual = isList(usual) && deepEqual(new Set(usual), new Set(list));
  return put(book, path, isUsual ? usual : list);
}

export function pick(book: Rulebook, path: Path, place: number, id: string): Judged {
  return put(book, path, listAt(book, path).toSpliced(place, 1, ...(id === "" ? [] : [id])));
}

export function reset(book: Rulebook, path: Path): Judged {
  return put(book, path, book.usual(path));
}

export function remove(book: Rulebook, path: Path): Judged {
  const [within, key = ""] = [path.slice(0, -1), path.at(-1)];
  if (!isRow(key)) return put(book, path, undefined);
  return put(book, within, listAt(book, within).toSpliced(Number(key), 1));
}

/** The lists of rows are charts that rise, so a new row is the last one with its numbers one higher. */
export function addRow(book: Rulebook, path: Path): Judged {
  const rows = listAt(book, path);
  const last = rows.at(-1);
  const fields = Object.entries(isRecord(last) ? last : {});
  const next = fields.map(([key, value]) => [key, typeof value === "number" ? value + 1 : value]);
  return put(book, path, [...rows, Object.fromEntries(next)]);
}

/** A new weapon, troop type or power begins as a copy of another, under an id made from its name. */
export function addEntry(book: Rulebook, path: Path, typedName: string, model: string): Judged {
  const name = typedName.trim();
  const ids = Object.keys(book.value(path) ?? {});
  if (name === "") return refused(path, "nameNeeded");
  if (ids.some((id) => folded(book.label([...path, id])) === folded(name)))
    return refused(path, "nameTaken", { name });

  const stem = (folded(name).match(/[a-z][a-z\d]*/g) ?? ["entry"]).join("-").slice(0, 32);
  const isTaken = (id: string): boolean =>
    ids.includes(id) || book.usual([...path, id]) !== undefined || id in {};
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  const copied = book.value([...path, model]) ?? book.usual([...path, model]);
  return put(book, [...path, id], withValue(copied, ["name"], name));
}
