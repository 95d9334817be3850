/** The List Builder's text view, of both generations: `Warband 1 (90 points)`, `4x Name (32 points)`, `~ Option`. */
import { asName } from "../../../formats/armies/spelling.ts";
import { readDecimal } from "../../../formats/decimal.ts";
import { checkCount, LIMITS } from "../../../formats/limits.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { type ArmyList, type ListEntry, pointsEach, warbandsOf } from "./list.ts";

const WARBAND = /^Warband \d+ \(\d+ points?\)$/i;
const FIGURE = /^(?:(\d{1,9}) ?[x×] )?(.+) \((\d{1,6}) points?\)$/i;
const OPTION = /^~ ?(?:\d+ ?[x×]? )?(.+)$/;
const RULED = /^[-=_ ]*$/;

/** Returns undefined if no line is a warband's heading. */
export function readTextView(text: string): ArmyList | undefined {
  const lines = text.split(/\r\n?|\n/, LIMITS.rows + 1).map(asName);
  const first = lines.findIndex((line) => WARBAND.test(line));
  if (first < 0) return undefined;
  checkCount(lines.length, "rows");
  const groups: (ListEntry & { options: string[] })[][] = [];
  const warnings: Phrase[] = [];
  for (const [index, line] of lines.entries()) {
    if (index < first || RULED.test(line)) continue;
    const group = groups.at(-1) ?? [];
    const [, counted, name, points] = FIGURE.exec(line.replace(/ ?\*(GENERAL|LEADER)\*/i, "")) ?? [];
    const option = OPTION.exec(line)?.[1];
    const count = Number(counted ?? 1);
    if (WARBAND.test(line)) groups.push([]);
    else if (option && group.length > 0) group.at(-1)?.options.push(option);
    else if (name && count > 0) {
      const hero = counted === undefined && group.length === 0 ? true : undefined;
      group.push({ name, count, hero, options: [], stats: {}, points: pointsEach(Number(points), count) });
    } else warnings.push(phrase("import.warning.line", { line: index + 1, text: line }));
  }
  const stated = (label: string): number | undefined =>
    readDecimal(
      new RegExp(String.raw`\b${label}: ?(\d+)`, "i").exec(lines.slice(0, first).join(" "))?.[1] ?? "",
    );
  return { warbands: warbandsOf(groups), points: stated("Points"), figures: stated("Units"), warnings };
}
