/** The fields of the tables' cells, and the changes that are more than setting one value. */
import { deepEqual } from "fast-equals";
import { z } from "zod";
import { isList, type Path, valueAt, withValue } from "../../../formats/house-rules/path.ts";
import { isRecord } from "../../../formats/record.ts";
import { phrase, type Values } from "../../../rules/phrase.ts";
import { Field, ItemField, Refused } from "../../form/field.ts";
import { blankOf, discriminatorOf, fieldsOf, shapeOf } from "../../form/schema.ts";
import { folded } from "../../reference/search.ts";
import type { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";

/** One ruleset's tables: `book` to read them, and `tables` to change them. */
export interface Editing {
  readonly book: Rulebook;
  readonly tables: Field<unknown>;
  /** The same ruleset's tables in every set. */
  readonly inAllSets: readonly object[];
}

export function fieldAt(editing: Editing, path: Path): Field<unknown> {
  const [within, key] = [path.slice(0, -1), path.at(-1)];
  if (key === undefined) return editing.tables;
  const { book } = editing;
  const [outer, schema] = [fieldAt(editing, within).ifPresent(), book.schema(path)];
  const inner = outer?.part(key);
  if (outer && schema && discriminatorOf(outer.schema)?.key === key)
    return new Field(schema, book.value(path), (change) =>
      outer.update((old) =>
        asVariant(outer.schema, key, change(valueAt(old, [key])), [old, book.usual(within)]),
      ),
    );
  // A list of numbers that is spread over columns may end before the last of them.
  if (outer && schema && isList(outer.value) && shapeOf(schema).kind === "number")
    return new Field(schema.optional(), book.value(path), (change) =>
      outer.under(z.unknown()).update((list) => withValue(list, [key], change(valueAt(list, [key]))) ?? []),
    );
  if (!inner) throw new RangeError(`The tables have no "${path.join(".")}".`);
  return inner;
}

/** Builds another variant of a union. Each field comes from the first model in which it has the same shape, if any. */
function asVariant(union: z.ZodType, by: string, kind: unknown, models: readonly unknown[]): object {
  const fields = Object.entries(fieldsOf(union, { [by]: kind })).map(([key, schema]) => {
    const model = models.find((each) => {
      const own = fieldsOf(union, each)[key];
      return own && deepEqual(shapeOf(own), shapeOf(schema));
    });
    return [key, key === by ? kind : (valueAt(model, [key]) ?? firstValue(schema))] as const;
  });
  return Object.fromEntries(fields);
}

function firstValue(schema: z.ZodType): unknown {
  const shape = shapeOf(schema);
  if (shape.kind === "number") return Math.min(Math.max(1, shape.least), shape.most);
  return shape.kind === "choice" ? shape.choices[0] : blankOf(schema)?.value;
}

function changeList(
  field: Field<unknown>,
  change: (list: readonly unknown[]) => readonly unknown[],
): Outcome {
  return field.update((list) => change(isList(list) ? list : []));
}

export function tick(editing: Editing, path: Path, id: string, on: boolean): Outcome {
  const usual = editing.book.usual(path);
  return changeList(fieldAt(editing, path), (old) => {
    const list = [...old.filter((each) => each !== id), ...(on ? [id] : [])];
    // The default list is restored in its own order, so that it does not count as a change.
    return isList(usual) && deepEqual(new Set(usual), new Set(list)) ? usual : list;
  });
}

/** Sets one place of an ordered list. An empty `id` removes that place. */
export function pick(editing: Editing, path: Path, place: number, id: string): Outcome {
  return changeList(fieldAt(editing, path), (list) => list.toSpliced(place, 1, ...(id === "" ? [] : [id])));
}

export function reset(editing: Editing, path: Path): Outcome {
  return fieldAt(editing, path).set(editing.book.usual(path));
}

export function remove(editing: Editing, path: Path): Outcome {
  const field = fieldAt(editing, path);
  return field instanceof ItemField ? field.remove() : field.under(z.undefined()).set(undefined);
}

/** The numbers of a chart must rise from row to row, so a new row is the last one with its numbers one higher. */
export function addRow(editing: Editing, path: Path): Outcome {
  return changeList(fieldAt(editing, path).under(z.unknown()), (rows) => {
    const last = rows.at(-1);
    const fields = Object.entries(isRecord(last) ? last : {});
    const next = fields.map(([key, value]) => [key, typeof value === "number" ? value + 1 : value]);
    return [...rows, Object.fromEntries(next)];
  });
}

/** A new weapon, troop type or power begins as a copy of `model`. Its id is made from its name, for the command line. */
export function addEntry(editing: Editing, path: Path, name: string, model: string): Outcome {
  const { book } = editing;
  const refusal = (code: string, values?: Values): Refused =>
    new Refused(book.explain({ path, why: phrase(`tableFault.${code}`, values) }));
  return fieldAt(editing, path)
    .under(z.unknown())
    .update((entries) => {
      const ids = Object.keys(entries ?? {});
      const nameOf = (id: string): string => book.words.name(String(valueAt(entries, [id, "name"])));
      if (name === "") throw refusal("nameNeeded");
      if (ids.some((id) => folded(nameOf(id)) === folded(name))) throw refusal("nameTaken", { name });

      const stem = (folded(name).match(/[a-z\d]+/g) ?? [])
        .join("-")
        .replace(/^(?![a-z])/, "entry")
        .slice(0, 32);
      // An army names its weapons by id, so one id must not mean another weapon in another set.
      const isAnother = (id: string): boolean =>
        editing.inAllSets.some((tables) => {
          const other = valueAt(tables, [...path, id, "name"]);
          return typeof other === "string" && folded(other) !== folded(name);
        });
      const isTaken = (id: string): boolean =>
        isAnother(id) || ids.includes(id) || book.usual([...path, id]) !== undefined || id in {};
      let id = stem;
      for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
      const copied = valueAt(entries, [model]) ?? book.usual([...path, model]);
      return withValue(entries, [id], withValue(copied, ["name"], name));
    });
}
