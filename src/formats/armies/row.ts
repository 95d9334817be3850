import type { z } from "zod";
import { type Phrase, phrase, type Values } from "../../rules/phrase.ts";
import { nameSchema } from "../../rules/battle/schema.ts";
import { faultsIn } from "../../rules/value-faults.ts";
import { readDecimal } from "../decimal.ts";
import { Unreadable } from "../unreadable.ts";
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
  constructor(
    /** The row's number, counting from 1. */
    readonly number: number,
    private readonly cells: readonly string[],
    private readonly headings: ReadonlyMap<string, Heading>,
  ) {}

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

  /** The id that a cell names, or nothing if it is empty. */
  choice<Id extends string>(
    column: string,
    vocabulary: Vocabulary<Id>,
    text = this.text(column),
  ): Id | undefined {
    const id = vocabulary.find(text);
    if (id === undefined && !isNothing(text))
      throw this.fault(column, "notAChoice", { value: asName(text), choices: vocabulary.names });
    return id;
  }

  /** The id of a weapon or the like, by its name or by the id that follows its name. */
  kit(column: string, vocabulary: Vocabulary, text = this.text(column)): string | undefined {
    return statedId(text) ?? this.choice(column, vocabulary, text);
  }

  /** The ids in a cell that lists several. */
  choices(column: string, vocabulary: Vocabulary): string[] {
    const text = this.text(column);
    const isOne = (part: string): boolean => (statedId(part) ?? vocabulary.find(part)) !== undefined;
    return (vocabulary.find(text) ? [text] : text.split(/[,;]/))
      .flatMap((part) => (isOne(part) ? part : part.split(/[+&/]| (?:and|e|y) /i)))
      .flatMap((part) => this.kit(column, vocabulary, part.trim()) ?? []);
  }

  yes(column: string): boolean | undefined {
    const answer = this.choice(column, YES_OR_NO);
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

  warning(what: string, values?: Values): Phrase {
    return phrase("import.warning.inRow", {
      row: this.number,
      what: phrase(`import.warning.${what}`, values),
    });
  }
}
