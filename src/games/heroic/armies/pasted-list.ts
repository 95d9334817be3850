/** List text: `(Name: options)` for a hero, and `(9x Name: options)` for its followers. */
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { checkCount, LIMITS } from "../../../formats/limits.ts";
import { asName, tidy } from "../../../formats/armies/spelling.ts";
import { type ArmyList, type ListEntry, warbandsOf } from "./list.ts";

const COUNT = /^(\d{1,9}) ?(?:×|x(?= |\p{Lu})|X(?= )) ?/u;
const BULLET = /^[-*•>] /;

/** Returns undefined if no line is a figure. */
export function readPastedList(text: string): ArmyList | undefined {
  const lines = text.trimEnd().split(/\r\n?|\n/, LIMITS.rows + 1);
  const bracketed = lines.some((line) => /^\(.*\)$/.test(tidy(line).replace(BULLET, "")));
  const entries = lines.map((line) => entryIn(line, bracketed));
  if (!entries.some((entry) => entry && (bracketed || !entry.hero))) return undefined;
  checkCount(lines.length, "rows");

  // Blank lines separate warbands, unless the paste has one after every line.
  const blanksPart = entries.some((entry, index) => entry && entries[index + 1]);
  const groups: ListEntry[][] = [[]];
  const warnings: Phrase[] = [];
  for (const [index, line] of lines.entries()) {
    const entry = entries[index];
    const said = asName(line);
    if (entry?.hero || (said === "" && blanksPart)) groups.push([]);
    if (entry && entry.count > 0) groups.at(-1)?.push(entry);
    else if (said !== "") warnings.push(phrase("import.warning.line", { line: index + 1, text: said }));
  }
  return { warbands: warbandsOf(groups), warnings };
}

/** Without the brackets, a line is a figure only if it has a count or ends its name with a colon. */
function entryIn(line: string, bracketed: boolean): ListEntry | undefined {
  const whole = tidy(line).replace(BULLET, "");
  const enclosed = whole.startsWith("(") && whole.endsWith(")");
  const inner = enclosed ? whole.slice(1, -1).trim() : whole;
  const counted = COUNT.exec(inner);
  const rest = inner.slice(counted?.[0].length ?? 0);
  const colon = rest.lastIndexOf(":");
  const name = asName(colon < 0 ? rest : rest.slice(0, colon));
  const options = colon < 0 ? "" : rest.slice(colon + 1).trim();
  const isFigure = counted !== null || (colon >= 0 && enclosed === bracketed && !/^\d/.test(options));
  if (name === "" || !isFigure || (!enclosed && whole.startsWith("("))) return undefined;
  return { name, count: Number(counted?.[1] ?? 1), hero: !counted, options: [options], stats: {} };
}
