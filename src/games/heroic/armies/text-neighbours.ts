/** Decides the lines of a pasted list whose meaning depends on those around them. */
import { isHero } from "./characteristics.ts";
import { isCrew } from "./companions.ts";
import { isMountName } from "./mounts.ts";
import type { FigureReader } from "./text-figure.ts";
import type { TextLine } from "./text-lines.ts";
import { homelandsIn, isGroupName, isPersonalName } from "./text-names.ts";
import { BRACKETED_PRICE, CATEGORY, PROSE, REMARK, TITLE } from "./text-words.ts";

const LARGEST_WARBAND = 24;
/** A limit of points is a multiple of this. */
const LIMIT_STEP = 50;

/** A section of rules or notes runs until the list plainly begins again. */
export function markSections(lines: readonly TextLine[]): void {
  let heading: TextLine | undefined;
  let isPriced = false;
  for (const [index, line] of lines.entries()) {
    if (isPriced && opensSection(line, lines[index + 1])) line.role = "section";
    isPriced ||= BRACKETED_PRICE.test(line.text) && (line.role === "figure" || line.role === "name");
    if (line.role === "section") heading ??= line;
    else if (heading && resumes(line, lines[index + 1], heading)) heading = undefined;
    else if (heading && !REMARK.test(line.text)) line.role = "section";
  }
}

/** After a builder's priced figures, a heading of any name with rules under it begins a section. */
function opensSection({ role, isFramed, figure }: TextLine, next: TextLine | undefined): boolean {
  const isRule = next?.role === "option" || next?.role === "prose";
  return role === "heading" && isFramed && !CATEGORY.test(figure.name) && isRule;
}

function resumes(line: TextLine, next: TextLine | undefined, heading: TextLine): boolean {
  const { role, figure, text } = line;
  if (line.bullet === "~" || PROSE.test(text)) return false;
  if (role === "warband" || (role === "heading" && CATEGORY.test(figure.name))) return true;
  if (role === "totals") return /^\||total/i.test(text);
  if (role !== "figure" && role !== "name") return false;
  if (line.isEnclosed || BRACKETED_PRICE.test(text)) return true;
  // A builder's section comes last, and its rules name figures.
  if (heading.isFramed && line.follows !== "ruler") return false;
  const isCounted = [line, next].some((each) => each?.role === "figure" && each.figure.count !== undefined);
  return figure.hasTimes || figure.points !== undefined || (figure.kept !== undefined && isCounted);
}

/** In a list that has no other prices, the small number of "Guards (4)" is a count. */
export function settleCounts(lines: readonly TextLine[]): void {
  const figures = lines.filter(({ role }) => role === "figure" || role === "name");
  const isPriced = figures.some(
    ({ figure: { points = 0, isPriceBare } }) => points > (isPriceBare ? LARGEST_WARBAND : 0),
  );
  for (const line of isPriced ? [] : figures) {
    const { count, points, kept } = line.figure;
    if (count === undefined && points && !isHero(kept?.stats ?? {}))
      line.figure = { ...line.figure, count: points, points: undefined };
  }
}

/** Decides each line that could be several things. */
export function settleNames(lines: readonly TextLine[], reader: FigureReader): void {
  const priced = lines.filter(({ role }) => role === "figure" || role === "name");
  const total = priced.reduce((sum, { figure }) => sum + (figure.points ?? 0), 0);
  const isBracketed = lines.some(({ role, isEnclosed }) => role === "figure" && isEnclosed);
  let above: TextLine | undefined;
  let [hasBegun, hasTally] = [false, false];
  const isHomeland = homelandsIn(lines);
  for (const [index, line] of lines.entries()) {
    const [before, next] = [lines[index - 1], lines[index + 1]];
    if (line.role === "name") {
      const { name, points } = line.figure;
      const leads = next !== undefined && isFollower(line, next, reader);
      // A builder's title stands above its tally.
      const pricesAll = !leads && !hasTally && isPriceOfAll(line, next, total);
      // If its followers have kept profiles, so would a hero that stands apart from them.
      const standsApart =
        points === undefined &&
        next?.follows === "blank" &&
        next.figure.kept !== undefined &&
        lines[index + 2]?.follows === "text";
      const isPricedEntry = hasTally && points !== undefined;
      const isWordedAsTitle = TITLE.test(name) && !(leads && isPersonalName(line) && /^army /i.test(name));
      const isTitle =
        !hasBegun &&
        !isPricedEntry &&
        (isWordedAsTitle || pricesAll || (!leads && next?.follows === "ruler"));
      const isBare = points === undefined && !line.figure.hasColon && next?.role !== "option";
      const mayBeTitle = !hasBegun && (standsApart || (isBare && (isGroupName(name) || isHomeland(name))));
      const isFigure = isBracketed
        ? line.isEnclosed && leads && isPersonalName(line)
        : isNamedFigure(line, before, next, leads) || (total === 0 && isLoneHero(line, before, next));
      if (isOption(line, above, [before, next], reader)) line.role = "option";
      else if (line.figure.kept) line.role = "figure";
      else if (isTitle) line.role = "heading";
      else line.role = isFigure && !mayBeTitle ? "figure" : "prose";
      if (line.figure.count !== undefined && line.role !== "option") line.role = "figure";
    }
    // A warband's heading may name the hero that its first line names again.
    const isInHeading = before?.role === "warband" && before.number === line.number;
    if (isInHeading && line.figure.count === undefined && next?.figure.name === line.figure.name)
      line.role = "heading";
    if (line.role === "option" && !above) line.role = "prose";
    if (line.role === "figure") above = line;
    else if (line.role !== "option" && !(line.role === "heading" && line.bullet === ".")) above = undefined;
    hasBegun ||= line.role === "figure" || line.role === "warband";
    hasTally ||= line.role === "totals" && line.text.startsWith("|");
  }
}

/** A title has the sum of the other prices, or a limit. A costly hero has neither, and the list runs on from it. */
function isPriceOfAll({ figure: { points } }: TextLine, next: TextLine | undefined, total: number): boolean {
  if (points === undefined || points * 2 < total) return false;
  const runsOn = next?.follows === "text" && next.figure.points !== undefined;
  return points * 2 === total || points % LIMIT_STEP === 0 || !runsOn;
}

function isListing(line: TextLine | undefined): boolean {
  return line?.role === "figure" || line?.role === "option";
}

/** A name with no followers. One word at the top, or apart at the end, is more often a faction or a signature. */
function isLoneHero(line: TextLine, before: TextLine | undefined, next: TextLine | undefined): boolean {
  if (!isPersonalName(line) || line.follows === "ruler" || before?.number === line.number) return false;
  const hasSeveralWords = line.figure.name.includes(" ");
  if (isListing(before)) return line.follows === "text" || hasSeveralWords;
  return hasSeveralWords && next?.follows === "text" && next.role === "figure";
}

/** Whether the next line is something that this one would lead or carry. */
function isFollower(line: TextLine, next: TextLine, reader: FigureReader): boolean {
  if (next.bullet === "." && next.depth > line.depth) return true;
  if (next.follows === "ruler" || (next.role !== "option" && next.role !== "figure" && next.role !== "name"))
    return false;
  const isHero = (next.figure.kept?.stats.might ?? 0) > 0;
  const isTroops = (next.figure.count ?? 0) > 1 && !isHero;
  return next.role === "option" || isTroops || reader.isKit(next.figure.name);
}

function isOption(
  line: TextLine,
  above: TextLine | undefined,
  [before, next]: readonly (TextLine | undefined)[],
  reader: FigureReader,
): boolean {
  if (!above) return false;
  const { name, count, points, kept, options } = line.figure;
  if (reader.isKit(name)) {
    const isAnimal = !isCrew(name) && (kept !== undefined || isMountName(name));
    const isSetUnder = line.depth > above.depth;
    if (isAnimal && count !== undefined) return line.bullet === "." && count === above.figure.count;
    if (isAnimal)
      return isSetUnder || (points === undefined && options === "" && (above.figure.count ?? 1) === 1);
    return (count ?? 1) <= (above.figure.count ?? 1) || isCrew(name);
  }
  const hasFigureBeside = next?.role === "figure" && next.depth === line.depth && next.bullet === line.bullet;
  return (
    line.depth > above.depth &&
    (line.bullet !== "" || before?.role === "option") &&
    points === undefined &&
    !hasFigureBeside
  );
}

function isNamedFigure(
  line: TextLine,
  before: TextLine | undefined,
  next: TextLine | undefined,
  leads: boolean,
): boolean {
  const { points, hasColon, options } = line.figure;
  // Words after a warband's heading are its title, unless the warband has no other hero.
  if (before?.number === line.number && before.role === "warband")
    return (
      leads ||
      ((next === undefined || next.role === "warband" || next.role === "totals") && isPersonalName(line))
    );
  if (leads || points !== undefined || before?.role === "warband") return true;
  if (hasColon)
    return (
      !/^\d/.test(options) &&
      (options !== "" || [before, next].some((other) => other?.figure.hasColon && other.role !== "heading"))
    );
  if (
    isListing(before) &&
    line.follows === "text" &&
    next?.follows === "text" &&
    (isListing(next) || next.role === "name")
  )
    return true;
  const isBeside = (other: TextLine | undefined): boolean =>
    other?.role === "figure" && other.bullet === line.bullet;
  const isListed = line.bullet !== "" && (isBeside(before) || isBeside(next));
  return isListed || (before?.role === "heading" && CATEGORY.test(before.figure.name));
}
