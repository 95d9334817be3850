import type { z } from "zod";
import { type Phrase, phrase, type Values } from "../../rules/phrase.ts";
import { nameSchema } from "../../rules/battle/schema.ts";
import { faultsIn } from "../../rules/value-faults.ts";
import { readDecimal } from "../decimal.ts";
import { Unreadable } from "../unreadable.ts";
import type { Correction, Picked } from "./correction.ts";
import { exactIn } from "./exact-text.ts";
import { statedId } from "./kit-cell.ts";
import { asName, isNothing } from "./spelling.ts";
import { translations, Vocabulary } from "./vocabulary.ts";

export const YES_OR_NO = new Vocabulary({
  yes: ["@sheet.yes", "y", "x", "1", "true", "si", "s", "vero", "verdadero"],
  no: ["@sheet.no", "n", "0", "false", "falso"],
});

export interface Heading {
  /** The heading as it is written in the sheet. */
  readonly text: string;
  readonly index: number;
}

/** One row of a spreadsheet, read by column. Its faults name the row, the column and the value. */
export class Row {
  readonly #picks = new Map<string, Picked>();

  constructor(
    /** The row's number, counting from 1. */
    readonly number: number,
    private readonly cells: readonly string[],
    private readonly headings: ReadonlyMap<string, Heading>,
    /** A row that can be corrected lists an unknown choice among its `picks`, where any other refuses it. */
    readonly correction?: Correction,
  ) {}

  corrected(correction: Correction): Row {
    return new Row(this.number, this.cells, this.headings, correction);
  }

  /** Another row of the same sheet. */
  another(number: number, cells: readonly string[]): Row {
    return new Row(number, cells, this.headings);
  }

  /** The choices that have been read from it so far. */
  get picks(): Picked[] {
    return [...this.#picks.values()];
  }

  /** The ids of the sheet's columns. */
  get columns(): string[] {
    return [...this.headings.keys()];
  }

  columnHolding(text: string): string | undefined {
    return this.columns.findLast((column) => column !== "name" && this.text(column).includes(text));
  }

  /** Empty if the sheet has no such column. */
  text(column: string): string {
    return this.cells[this.headings.get(column)?.index ?? -1] ?? "";
  }

  heading(column: string): string | undefined {
    return this.headings.get(column)?.text;
  }

  /** A built-in name is known by its key, for as long as the cell still holds one of its translations. */
  name(column: string): string {
    const [text, key] = [this.text(column), this.text(`${column}Key`)];
    if (key !== "" && translations(`@${key}`).includes(text)) return `@${key}`;
    return nameSchema.safeParse(exactIn(text)).data ?? asName(text);
  }

  /** A row that a player has made a figure may have its only text in any column. */
  figureName(): string {
    if (this.text("name") !== "") return this.name("name");
    if (!this.correction?.isFigure) throw this.fault("name", "empty");
    return asName(this.cells.join(" "));
  }

  /** The id that a cell names, or nothing if it is empty. */
  choice<Id extends string>(
    column: string,
    vocabulary: Vocabulary<Id>,
    takes: "one" | "oneOrNone" = "oneOrNone",
    text = this.text(column),
  ): Id | undefined {
    return this.pick(column, vocabulary, takes, [text], (part) => vocabulary.find(part))[0];
  }

  /** The same for a cell that must be filled in. Until it is corrected, the first choice stands in for an unknown one. */
  needed<Id extends string>(column: string, vocabulary: Vocabulary<Id>): Id {
    const id = this.choice(column, vocabulary, "one");
    const [pick, [first]] = [this.#picks.get(column), vocabulary.ids];
    if (id !== undefined) return id;
    const fault = this.fault(column, "needed", { choices: vocabulary.names });
    const isUntouched = Object.keys(this.correction ?? {}).length === 0;
    if (!pick || first === undefined || (!pick.doubt && isUntouched && this.heading(column) !== undefined))
      throw fault;
    this.#picks.set(column, { ...pick, doubt: pick.doubt ?? fault.phrase });
    return first;
  }

  /** The id of a weapon or the like, by its name or by the id that follows its name. */
  kit(column: string, vocabulary: Vocabulary, text = this.text(column)): string | undefined {
    return this.pick(
      column,
      vocabulary,
      "oneOrNone",
      [text],
      (part) => statedId(part) ?? vocabulary.find(part),
    )[0];
  }

  /** The ids in a cell that lists several. */
  choices(column: string, vocabulary: Vocabulary, items = this.items(column, vocabulary)): string[] {
    return this.pick(column, vocabulary, "several", items, (part) => statedId(part) ?? vocabulary.find(part));
  }

  /** The parts of a cell that lists several things, as they are written. */
  items(column: string, vocabulary: Vocabulary): string[] {
    const text = this.text(column);
    const idOf = (part: string): string | undefined => statedId(part) ?? vocabulary.find(part);
    return (vocabulary.find(text) ? [text] : text.split(/[,;]/))
      .flatMap((part) => (idOf(part) === undefined ? part.split(/[+&/]| (?:and|e|y) /i) : part))
      .map((part) => part.trim());
  }

  private pick<Id extends string>(
    column: string,
    { ids, names }: Vocabulary<Id>,
    takes: Picked["takes"],
    written: readonly string[],
    idOf: (part: string) => Id | undefined,
  ): Id[] {
    const parts = this.correction?.picks?.[column] ?? written;
    const found = parts.map((part) => ids.find((id) => id === part) ?? idOf(part));
    const unknown = parts.filter((part, place) => found[place] === undefined && !isNothing(part));
    const values = { value: asName(unknown.join(", ")), choices: names };
    const fault = unknown.length > 0 ? this.fault(column, "notAChoice", values) : undefined;
    if (fault && !this.correction) throw fault;
    const chosen = found.filter((id) => id !== undefined);
    const offers = ids.map((id, place) => ({ id, name: names[place] ?? id }));
    this.#picks.set(column, { column, takes, offers, chosen, doubt: fault?.phrase });
    return chosen;
  }

  yes(column: string): boolean | undefined {
    const answer = this.choice(column, YES_OR_NO, "one");
    return answer && answer === "yes";
  }

  whole(column: string): number | undefined {
    const text = this.text(column).replace(/^[x×] ?| ?[x×]$/i, "");
    if (text === "") return undefined;
    if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(text)) throw this.fault(column, "thousands");
    const number = readDecimal(text);
    if (number === undefined || !Number.isInteger(number) || number < 0) throw this.fault(column, "notWhole");
    return number;
  }

  /** Refuses `1,500`, since a decimal is not written with a last zero in its third place. */
  decimal(column: string, schema: z.ZodType<number>): number | undefined {
    const text = this.text(column);
    if (/^[1-9]\d{0,2}[.,]\d\d0$/.test(text)) throw this.fault(column, "thousands");
    return text === "" ? undefined : this.checked(column, schema, readDecimal(text));
  }

  /** A value that was read from a cell, if its schema allows it. A limit that it breaks is named. */
  checked<T>(column: string, schema: z.ZodType<T>, value: unknown): T {
    const read = schema.safeParse(value);
    if (read.success) return read.data;
    const [fault] = faultsIn(read.error.issues);
    throw fault?.isLimit
      ? this.fault(column, "beyondLimit", { why: fault.why })
      : this.fault(column, "notAllowed");
  }

  fault(column: string, cause: string, values?: Values): Unreadable {
    const value = this.name(column);
    // A spreadsheet turns a typed 3/4 into a date.
    const why = /^\d{4}-\d\d-\d\d/.test(value) ? "date" : cause;
    const heading = this.heading(column);
    if (heading === undefined)
      return new Unreadable("noColumn", { column: phrase(`sheet.column.${column}`) });
    return new Unreadable("cell", {
      row: this.number,
      column: heading,
      cause: phrase(`sheet.fault.${why}`, { value, ...values }),
    });
  }

  /** A note that names this row and a column. */
  inCell(column: string, cause: Phrase): Phrase {
    const heading = this.heading(column) ?? phrase(`sheet.column.${column}`);
    return phrase("unreadable.cell", { row: this.number, column: heading, cause });
  }

  warning(what: string, values?: Values): Phrase {
    return phrase("import.warning.inRow", {
      row: this.number,
      what: phrase(`import.warning.${what}`, values),
    });
  }
}
