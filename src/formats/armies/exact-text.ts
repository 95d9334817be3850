/** Text that a spreadsheet, or our tidying of its cells, would change is written as JSON: `["007"]`. */
import { z } from "zod";
import { tidy } from "./spelling.ts";

/** A spreadsheet takes these for a number, a date, a time or a truth value, and saves them in its own way. */
const LIKE_A_VALUE =
  /^([\p{N}\s.,．:/%()$€£+-]+(e[+-]?\p{N}+| ?[ap]m)?|\d+[ /-]\p{L}{3}([ /-]\d+)?|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[ /-]\d+|true|false|vero|falso|verdadero)$/iu;

export function isPlain(text: string): boolean {
  if (/^[1-9]\d{0,8}$/.test(text)) return true;
  return (
    text !== "" && text === tidy(text) && !/^\[["#]/.test(text) && !LIKE_A_VALUE.test(text.normalize("NFKC"))
  );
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
