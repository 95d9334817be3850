/** Why a schema refuses a value. Files, edits, house rules and forms all learn here whether it is a limit, and which. */
import type { z } from "zod";
import { type Phrase, phrase } from "./phrase.ts";

type Issue = z.core.$ZodIssue;

export interface Limit {
  readonly code:
    "tooLarge" | "notBelow" | "tooSmall" | "notAbove" | "tooMany" | "tooFew" | "tooLong" | "tooDeep";
  readonly limit: number;
}

export interface ValueFault {
  readonly path: readonly PropertyKey[];
  /** A clause, with the key `tableFault.<code>`. */
  readonly why: Phrase;
  readonly isLimit: boolean;
}

const TOO_DEEP = "too deep: ";

/** The message for a schema that refuses a value because it is nested more deeply than this. */
export function tooDeep(limit: number): string {
  return `${TOO_DEEP}${limit}`;
}

export function limitIn(issue: Issue): Limit | undefined {
  if (issue.message.startsWith(TOO_DEEP))
    return { code: "tooDeep", limit: Number(issue.message.slice(TOO_DEEP.length)) };
  if (issue.code === "too_big") {
    const limit = Number(issue.maximum);
    if (issue.origin === "array") return { code: "tooMany", limit };
    if (issue.origin === "string") return { code: "tooLong", limit };
    return { code: issue.inclusive === false ? "notBelow" : "tooLarge", limit };
  }
  // A text that is too short has been left empty.
  if (issue.code !== "too_small" || issue.origin === "string") return undefined;
  const limit = Number(issue.minimum);
  if (issue.origin === "array") return { code: "tooFew", limit };
  return { code: issue.inclusive === false ? "notAbove" : "tooSmall", limit };
}

/** One fault for each value that is refused. `within` is the path of the data that was checked. */
export function faultsIn(issues: readonly Issue[], within: readonly PropertyKey[] = []): ValueFault[] {
  const faults = issues.flatMap((issue): ValueFault[] => {
    const path = [...within, ...issue.path];
    if (issue.code === "unrecognized_keys")
      return issue.keys.map((key) => ({
        path: [...path, key],
        why: phrase("tableFault.unknown"),
        isLimit: false,
      }));
    const inner = innerIssues(issue);
    if (inner) return faultsIn(inner, path);
    const limit = limitIn(issue);
    const why = limit ? phrase(`tableFault.${limit.code}`, { limit: limit.limit }) : reasonFor(issue);
    return [{ path, why, isLimit: limit !== undefined }];
  });
  return faults.filter(
    (fault, index) => index === 0 || fieldOf(fault) !== fieldOf(faults[index - 1] ?? fault),
  );
}

/** Its path as a message gives it, such as `events.0.name`. */
export function fieldOf({ path }: Pick<ValueFault, "path">): string {
  return path.map(String).join(".");
}

/** The issues of a record's key, or of the one variant of a union that has the value's type. */
function innerIssues(issue: Issue): readonly Issue[] | undefined {
  if (issue.code === "invalid_key") return issue.issues;
  if (issue.code !== "invalid_union") return undefined;
  const isOtherType = ({ code, path }: Issue): boolean => code === "invalid_type" && path.length === 0;
  const [meant, ...others] = issue.errors.filter((issues) => !issues.some(isOtherType));
  return others.length === 0 ? meant : undefined;
}

function reasonFor(issue: Issue): Phrase {
  const choice = (values: readonly unknown[]): Phrase =>
    phrase("tableFault.notAChoice", { choices: values.map(String).join(", ") });
  switch (issue.code) {
    case "custom":
      return phrase(`tableFault.${issue.params ? issue.message : "notAllowed"}`, issue.params);
    case "too_small":
      return phrase("tableFault.needed");
    case "invalid_type":
      // An issue has its input only where the caller asks for that.
      if ("input" in issue && (issue.input ?? null) === null) return phrase("tableFault.needed");
      if (issue.expected === "int") return phrase("tableFault.notWhole");
      return phrase(issue.expected === "number" ? "tableFault.notANumber" : "tableFault.notAllowed");
    case "invalid_value":
      return choice(issue.values);
    case "invalid_union":
      return "options" in issue && issue.options ? choice(issue.options) : phrase("tableFault.notAllowed");
    default:
      return phrase("tableFault.notAllowed");
  }
}
