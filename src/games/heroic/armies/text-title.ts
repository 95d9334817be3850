/** Finds the title of a pasted list. */
import { asName } from "../../../formats/armies/spelling.ts";
import type { ReadList } from "./list.ts";
import type { TextLine } from "./text-lines.ts";
import { CATEGORY, CLOSING, PROSE, REMARK } from "./text-words.ts";

const LABELLED = /^(?:army(?: list| name)?|list) ?: ?(.+)/i;
const EMPHASIS = /^(?:\[(?:b|u|size)\b|<(?:b|h\d|strong)>|\*\*|__)/i;
const LONGEST_TITLE = 60;

/** An unknown first name is a title if the list's totals are right without it, or a warband's heading comes next. */
export function settleTitle(lines: readonly TextLine[], stated: Pick<ReadList, "points" | "figures">): void {
  const index = lines.findIndex(
    ({ role, text }) => role === "figure" || role === "warband" || text.startsWith("|"),
  );
  const first = lines[index];
  if (first?.role !== "figure" || first.isEnclosed || lines[index + 1]?.role === "option") return;
  const { kept, count, isLeader, points = 0 } = first.figure;
  if (kept || count !== undefined || isLeader) return;
  const others = lines.slice(index + 1).filter(({ role }) => role === "figure");
  const otherFigures = others.reduce((sum, { figure }) => sum + (figure.count ?? 1), 0);
  const otherPoints = others.reduce((sum, { figure }) => sum + (figure.points ?? 0), 0);
  const isCounted =
    stated.figures === otherFigures + 1 || (points > 0 && stated.points === otherPoints + points);
  const isSpare = stated.figures === otherFigures || (points > 0 && stated.points === otherPoints);
  const next = lines.slice(index + 1).find(({ role }) => role === "figure" || role === "warband");
  // Where heroes are in plain type, a name in bold is not one of them.
  const isSetOff =
    EMPHASIS.test(first.source) &&
    next?.figure.count === undefined &&
    !others.some(({ source }) => EMPHASIS.test(source));
  if (!isCounted && others.length > 0 && (isSpare || isSetOff || next?.role === "warband"))
    first.role = "heading";
}

/** The first name above the figures that is no sentence. */
export function titleIn(lines: readonly TextLine[]): string | undefined {
  for (const { role, text, figure } of lines) {
    if (role === "figure" || role === "warband") break;
    const labelled = LABELLED.exec(text)?.[1];
    if (labelled) return asName(labelled);
    const isName = figure.name !== "" && figure.name.length <= LONGEST_TITLE && !CATEGORY.test(figure.name);
    const isTalk = [PROSE, REMARK, CLOSING].some((pattern) => pattern.test(text));
    if ((role === "heading" || role === "prose") && isName && !isTalk) return figure.name;
  }
  return undefined;
}
