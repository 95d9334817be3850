import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { faultsIn } from "../../rules/value-faults.ts";
import { type Path, valueAt } from "./path.ts";

/** A value that makes no sense, and why. */
export interface InvalidValue {
  readonly path: Path;
  readonly why: Phrase;
}

export type Judged = { readonly tables: object } | { readonly invalid: InvalidValue };

/** Validates rule tables. Returns them, or their first invalid value. */
export function judgeTables(ruleset: Ruleset, tables: unknown): Judged {
  const read = ruleset.schemas.tables.safeParse(tables);
  if (read.success) return { tables: read.data };
  // A misspelt field also leaves the right one missing, and the misspelling is the better clue.
  const { issues } = read.error;
  const misspelt = issues.filter(({ code }) => code === "unrecognized_keys");
  const [fault] = faultsIn([...misspelt, ...issues.slice(0, 1)]);
  if (!fault) throw read.error;
  const path = fault.path.map(String);
  const isLeftOut = (valueAt(tables, path) ?? "") === "" && misspelt.length === 0;
  return { invalid: { path, why: isLeftOut ? phrase("tableFault.needed") : fault.why } };
}
