/** Reads a pasted list of any layout: its lines are told apart, and then put together as warbands. */
import type { ProfileBook } from "../../../formats/armies/profile-book.ts";
import { asName } from "../../../formats/armies/spelling.ts";
import { checkCount, LIMITS } from "../../../formats/limits.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import type { ReadList } from "./list.ts";
import { FigureReader } from "./text-figure.ts";
import { linesIn, type TextLine } from "./text-lines.ts";
import { markSections, settleCounts, settleNames } from "./text-neighbours.ts";
import { settleTitle, titleIn } from "./text-title.ts";
import { assemble } from "./text-warbands.ts";
import { POINTS } from "./text-words.ts";

const FIGURES = String.raw`(?:models?|model count|units?|figures?|miniatur(?:e|as)|modelli|figuras)\b`;
const TOTAL = /\btotal[ei]?s?\b/i;

/** Returns undefined if the text is no list. */
export function readTextList(text: string, tables: Tables, book: ProfileBook): ReadList | undefined {
  const raw = text.trimEnd().split(/\r\n?|[\n\u2028]/, LIMITS.rows + 1);
  const reader = new FigureReader(tables, book);
  const lines = linesIn(raw, reader);
  markSections(lines);
  settleCounts(lines);
  settleNames(lines, reader);
  if (!isList(lines, reader)) return undefined;
  checkCount(raw.length, "rows");

  const totals = lines.filter(({ role }) => role === "totals");
  const figures = stated(totals, FIGURES);
  // Points on a line of their own may be the limit, and a total under each warband is not the army's.
  const sums = totals.filter(({ text }) => TOTAL.test(text) || stated([{ text }], FIGURES) !== undefined);
  const points = stated(sums, POINTS) ?? stated(sums, "total[ei]?");
  settleTitle(lines, { points, figures });
  const notes = notesOn(lines, sums);
  return { title: titleIn(lines), lines: assemble(lines, notes), points, figures, warnings: [] };
}

/** A shopping list has counts too, so some line must have what only an army's has. */
function isList(lines: readonly TextLine[], reader: FigureReader): boolean {
  const figures = lines.filter(({ role }) => role === "figure");
  // Cells that have lost their header cannot be read, as nothing says what their numbers are.
  const rows = figures.filter(
    ({ figure, text }) => figure.count === undefined && /[,;|] ?\d+ ?[,;|]/.test(text),
  );
  if (rows.length * 2 > figures.length) return false;
  const hasWarbands = lines.some(({ role, text }) => role === "warband" && /band|wb|partida/i.test(text));
  const hasTotals = lines.some(({ role, text }) => role === "totals" && text.startsWith("|"));
  const priced = new RegExp(String.raw`\d ?${POINTS}`, "i");
  return figures.some(({ figure: { name, count, hasTimes, kept, options }, isEnclosed, text }) => {
    const isArmed = reader.hasKit(options) && (count !== undefined || !/ \p{Ll}{4}/u.test(name));
    const isPriced = priced.test(text) && (count !== undefined || figures.length > 1 || hasTotals);
    return hasWarbands || hasTimes || isEnclosed || kept !== undefined || isArmed || isPriced;
  });
}

/** The number that these lines give for a word, if there is one, or one is the sum of the others. */
function stated(lines: readonly { readonly text: string }[], word: string): number | undefined {
  const number = String.raw`(\d{1,2}[,.]\d{3}|\d{1,6})`;
  const patterns = [String.raw`\b${word} ?[:=] ?${number}`, String.raw`${number} ?${word}(?! ?:)`].map(
    (each) => new RegExp(each, "i"),
  );
  const numbers = lines.flatMap(({ text }) => {
    const digits = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    return digits === undefined ? [] : Number(digits.replace(/[,.]/, ""));
  });
  const sum = numbers.reduce((sofar, each) => sofar + each, 0);
  const most = Math.max(0, ...numbers);
  if (numbers.length === 0) return undefined;
  return numbers.length === 1 || most * 2 === sum ? most : undefined;
}

/** Each line that is left out has a note, but a heading and the text under it have one between them. */
function notesOn(lines: readonly TextLine[], sums: readonly TextLine[]): Map<TextLine, Phrase> {
  const used = new Set(sums);
  const notes = new Map<TextLine, Phrase>();
  let heading: TextLine | undefined;
  for (const line of lines) {
    const isSkipped = line.role === "section" || line.role === "prose";
    if (heading && isSkipped) {
      const values = { from: heading.number, to: line.number, text: asName(heading.text) };
      notes.set(heading, phrase("import.warning.section", values));
      continue;
    }
    heading = line.role === "section" || (line.role === "heading" && line.isFramed) ? line : undefined;
    const isLonePrice = line.role === "totals" && !used.has(line) && stated([line], POINTS) !== undefined;
    if ((isSkipped || isLonePrice) && line.source !== "")
      notes.set(line, phrase("import.warning.line", { line: line.number, text: asName(line.source) }));
  }
  return notes;
}
