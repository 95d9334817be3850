import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Draft } from "./draft.ts";
import type { Layout } from "./layout.ts";
import type { Catalogue, ProfileBook } from "./profile-book.ts";

/** The part of a game that reads and writes its armies. */
export interface GameArmies {
  readonly ruleset: Ruleset;
  /** Loads the readers and the spreadsheet layout of its armies. */
  armies?(): Promise<ArmyFormats>;
}

/** How one game's armies are written down. */
export interface ArmyFormats<Tables = object> {
  readonly layout: Layout<Tables>;
  /** Reads the JSON or XML of another program, if it is one of this game's. */
  readData?(
    data: Readonly<Record<string, unknown>>,
    tables: Tables,
    book: ProfileBook,
  ): Draft<Tables> | Catalogue | undefined;
  /** Reads a pasted list, if it is one. */
  readText?(text: string, tables: Tables, book: ProfileBook): Draft<Tables> | undefined;
}
