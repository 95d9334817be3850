import type { z } from "zod";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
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
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) throw read.error;
  const path = [...issue.path, ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])].map(
    String,
  );
  const value = valueAt(tables, path) ?? "";
  const isLeftOut = value === "" && issue.code !== "unrecognized_keys";
  return { invalid: { path, why: isLeftOut ? phrase("tableFault.needed") : reasonFor(issue) } };
}

function reasonFor(issue: z.core.$ZodIssue): Phrase {
  switch (issue.code) {
    case "custom":
      return phrase(`tableFault.${issue.params ? issue.message : "notAllowed"}`, issue.params);
    case "too_small": {
      const code = issue.origin === "array" ? "tooFew" : issue.inclusive ? "tooSmall" : "notAbove";
      return phrase(`tableFault.${code}`, { limit: Number(issue.minimum) });
    }
    case "too_big": {
      const code = issue.origin === "array" ? "tooMany" : issue.origin === "string" ? "tooLong" : "tooLarge";
      return phrase(`tableFault.${code}`, { limit: Number(issue.maximum) });
    }
    case "invalid_type":
      if (issue.expected === "int") return phrase("tableFault.notWhole");
      return phrase(issue.expected === "number" ? "tableFault.notANumber" : "tableFault.notAllowed");
    case "invalid_value":
      return phrase("tableFault.notAChoice", { choices: issue.values.map(String).join(", ") });
    case "unrecognized_keys":
      return phrase("tableFault.unknown");
    default:
      return phrase("tableFault.notAllowed");
  }
}
