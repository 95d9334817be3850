/** Text that a spreadsheet, or our tidying of its cells, would change is written as JSON: `["007"]`. */
import { z } from "zod";
import { tidy } from "./spelling.ts";

/** A spreadsheet takes these for a number, a date, a time, a truth value or an error, and saves them in its own way. */
const LIKE_A_VALUE =
  /^([\p{N}\p{Sc}\s.,:/%()+-]+(e[+-]?\p{N}+| ?[ap]m)?|\d+[ /-]\p{L}{3}([ /-]\d+)?|true|false|vero|falso|verdadero|#n\/[ad]|#\S+[!?])$/iu;

const MONTHS = ["en", "it", "es"].flatMap((language) =>
  Array.from({ length: 12 }, (_, month) => new Date(2000, month).toLocaleString(language, { month: "long" })),
);
/** The words of a date: a month or its first letters, and the Spanish "de". */
const DATE_WORDS = new RegExp(
  `\\b(${MONTHS.flatMap((month) => [month, month.slice(0, 3)]).join("|")}|sept|de)\\b`,
  "gi",
);

export function isPlain(text: string): boolean {
  if (/^[1-9]\d{0,8}$/.test(text)) return true;
  // Some spreadsheets drop a first apostrophe, which marks text.
  if (text === "" || text !== tidy(text) || /^(\[["#]|')/.test(text)) return false;
  const narrow = text.normalize("NFKC");
  return !LIKE_A_VALUE.test(/\d/.test(narrow) ? narrow.replace(DATE_WORDS, "1") : narrow);
}

/** JSON that tidying leaves as it is. */
export function jsonCell(value: unknown): string {
  const json = JSON.stringify(value);
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return json === tidy(json) ? json : json.replace(/[^ -~]|(?<= ) /g, escaped);
}

export function exactCell(text: string): string {
  return isPlain(text) ? text : jsonCell([text]);
}

/** Returns undefined for a cell that is not in the exact form. */
export function exactIn(cell: string): string | undefined {
  if (!cell.startsWith('["')) return undefined;
  try {
    return z.tuple([z.string()]).parse(JSON.parse(cell))[0];
  } catch {
    return undefined;
  }
}
