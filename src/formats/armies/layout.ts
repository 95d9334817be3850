import type { Troop } from "../../rules/battle/figure.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Name, Phrase } from "../../rules/phrase.ts";
import type { Army } from "./army.ts";
import type { ProfileBook } from "./profile-book.ts";
import type { Row } from "./row.ts";

/** A figure's row, and the rows below it that describe its mount and its crew. */
export interface SheetMember {
  readonly row: Row;
  readonly count: number;
  mount?: Row;
  readonly crew: Row[];
}

export interface SheetSquad {
  readonly name: Name;
  readonly members: SheetMember[];
}

export type ArmyTitle = Required<Pick<Army, "name" | "limit">>;

/** The squads of a sheet, before any ruleset has read their rows. */
export interface SheetSquads {
  readonly squads: readonly SheetSquad[];
  readonly warnings: readonly Phrase[];
  /** From the army's own row. In a sheet with one, a shipped troop type is as shipped, whatever the house rules. */
  readonly title?: ArmyTitle | undefined;
}

/** The language that a sheet is written in. */
export interface Translator {
  readonly language: string;
  name(name: Name): string;
}

export type Cell = string | number;
export type Cells = Readonly<Record<string, Cell | undefined>>;

/** How one ruleset's figures are written in a spreadsheet, after the squad, name and count that all share. */
export interface Layout<Tables = object> {
  readonly ruleset: Ruleset;
  /** The columns by id. The heading is `sheet.column.<id>`, and the listed aliases are accepted too. */
  readonly columns: Readonly<Record<string, readonly string[]>>;
  /** Vague headings, each with the column that it is taken for if the sheet has no other. */
  readonly vague?: Readonly<Record<string, string>>;
  /** The columns that are written only if a row needs them. */
  readonly optional?: readonly string[];
  /** The troop types that the template shows, with their numbers. */
  readonly examples: Readonly<Record<string, number>>;
  /** Returns a test of whether a cell's item is one of this game's words. */
  recognises(tables: Tables, book: ProfileBook): (text: string) => boolean;
  read(sheet: SheetSquads, tables: Tables, book: ProfileBook): Army;
  /** A mount or crew that gets no `mount` or `crew` cell is given rows of its own. */
  write(troop: Troop, tables: Tables, words: Translator): Cells;
}
