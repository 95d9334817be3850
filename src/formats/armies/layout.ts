import type { Troop } from "../../rules/battle/figure.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Name, Phrase } from "../../rules/phrase.ts";
import type { Army } from "./army.ts";
import type { ProfileBook } from "./profile-book.ts";
import type { Row } from "./row.ts";

export interface SheetSquad {
  readonly name: Name;
  readonly members: { readonly row: Row; readonly count: number }[];
}

/** The squads of a sheet, before any ruleset has read their rows. */
export interface SheetSquads {
  readonly squads: readonly SheetSquad[];
  readonly warnings: readonly Phrase[];
}

/** A string is a {@link Name}, and a list goes into one cell. */
export type Cell = Name | number | readonly Name[];

/** How one ruleset's figures are written in a spreadsheet, after the squad, name and count that all share. */
export interface Layout<Tables = object> {
  readonly ruleset: Ruleset;
  /** The columns by id. The heading is `sheet.column.<id>`, and the listed aliases are accepted too. */
  readonly columns: Readonly<Record<string, readonly string[]>>;
  /** The columns that are read but not written, because another column says the same. */
  readonly readOnly?: readonly string[];
  /** The troop types that the template shows, with their numbers. */
  readonly examples: Readonly<Record<string, number>>;
  read(sheet: SheetSquads, tables: Tables, book: ProfileBook): Army;
  write(troop: Troop, tables: Tables): Readonly<Record<string, Cell | undefined>>;
}
