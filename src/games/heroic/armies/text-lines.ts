/** Says what each line of a pasted list is, as far as its own words tell. */
import type { LineRole } from "../../../formats/armies/draft.ts";
import { tidy } from "../../../formats/armies/spelling.ts";
import { type FigureReader, startsWithWith, type TypedFigure, unreadFigure } from "./text-figure.ts";
import { type BareLine, bareLine, LONGEST_LINE } from "./text-markup.ts";
import {
  BRACKETED_PRICE,
  CATEGORY,
  OPTION_LABEL,
  PROSE,
  REMARK,
  SECTION,
  TOTALS,
  WARBAND,
} from "./text-words.ts";
import { countedItem } from "./wargear.ts";

export interface TextLine extends BareLine {
  readonly number: number;
  /** As it was pasted. It is empty for all but the first part of a line that has several. */
  readonly source: string;
  /** A blank line or a ruler stands before it. */
  readonly follows: "text" | "blank" | "ruler";
  /** What it says if it is a figure. */
  figure: TypedFigure;
  /** A `name` is a few words that may be a figure, an option or a title. */
  role: LineRole | "name";
}

const MAX_WORDS_IN_NAME = 10;
const MAX_WORDS = 80;

export function linesIn(lines: readonly string[], reader: FigureReader): TextLine[] {
  const all: TextLine[] = [];
  let follows: TextLine["follows"] = "text";
  for (const [index, raw] of lines.entries()) {
    const bare = bareLine(raw);
    if (!/[\p{L}\p{N}]/u.test(bare.text)) {
      if (follows !== "ruler") follows = /[-=_*─━]{3}/.test(raw.slice(0, LONGEST_LINE)) ? "ruler" : "blank";
      continue;
    }
    for (const [place, part] of partsOf(bare, reader).entries()) {
      const source = place === 0 ? tidy(raw.slice(0, LONGEST_LINE)) : "";
      all.push({ ...bare, ...part, number: index + 1, source, follows });
      follows = "text";
    }
  }
  return all;
}

function partsOf(line: BareLine, reader: FigureReader): Pick<TextLine, "text" | "figure" | "role">[] {
  const figuresIn = (text: string): ReturnType<typeof partsOf> =>
    (line.isEnclosed || line.bullet === "~" || PROSE.test(text) ? [text] : reader.piecesOf(text)).map(
      (piece) => {
        const figure = reader.read(piece);
        return { text: piece, figure, role: roleOf({ ...line, text: piece }, figure, reader) };
      },
    );
  const { text } = line;
  const words = text.split(/[ ,;]+/).length;
  const isTalk =
    words > MAX_WORDS_IN_NAME && PROSE.test(text) && !/^\d|\d ?p|: /.test(text) && !REMARK.test(text);
  if ((isTalk || words > MAX_WORDS) && !line.isEnclosed)
    return [{ text, figure: unreadFigure(text), role: "prose" }];
  const heading = line.bullet === "~" ? undefined : WARBAND.exec(text)?.[0];
  const isTotals = TOTALS.test(text);
  if (heading === undefined && !isTotals) return figuresIn(line.isEnclosed ? text : withoutCategory(text));
  const figure = reader.read(text);
  if (isTotals || figure.kept) return [{ text, figure, role: isTotals ? "totals" : "figure" }];
  // BattleScribe sets a hero's followers under this word.
  if (line.bullet === ".") return [{ text, figure, role: "heading" }];
  const rest = text.slice(heading?.length).replace(/^[([][^)\]]*\d[^)\]]*[)\]][ :–—-]*/, "");
  if (PROSE.test(rest) && /[\p{L}\d] $/u.test(heading ?? "")) return [{ text, figure, role: "prose" }];
  // A name in brackets, or before "'s warband", may be a faction's or a nickname.
  const aside = /^\((.*)\)$/.exec(rest)?.[1] ?? /^(.*)'s warband/i.exec(text)?.[1];
  const named = figuresIn(aside ?? rest).filter(
    ({ role }) => role === "figure" || (role === "name" && !aside),
  );
  return [{ text, figure, role: "warband" }, ...named];
}

/** "Troops: 4x Guard" is four guards. */
function withoutCategory(text: string): string {
  const [, label = "", rest = text] = /^([^:]+): ?(\d{1,3} ?[x×]? \p{L}.*)/u.exec(text) ?? [];
  return CATEGORY.test(label) ? rest : text;
}

function roleOf(
  { text, bullet, isFramed, isEnclosed }: BareLine,
  figure: TypedFigure,
  reader: FigureReader,
): TextLine["role"] {
  const { name, count, options, kept } = figure;
  if (SECTION.test(text)) return "section";
  if (REMARK.test(text)) return "heading";
  if (bullet === "~" && figure.points === undefined && !(kept && figure.hasTimes)) return "option";
  if (OPTION_LABEL.test(text) || startsWithWith(countedItem(text).item)) return "option";
  if (/^\d+ (might|will|fate)( points?)?$/i.test(text)) return "option";
  if (name === "" || count === 0 || (text.startsWith("(") && !text.includes(")"))) return "prose";
  if (isEnclosed && (figure.hasColon || figure.hasTimes)) return "figure";
  if (reader.isKit(name) && !PROSE.test(text)) return "name";
  if (kept && !(options.split(" ").length > 3 && PROSE.test(options))) return "figure";
  if (count === undefined && options === "" && CATEGORY.test(name)) return "heading";
  if (isFramed && !figure.hasTimes && !reader.hasKit(options)) return "heading";
  if (!/\p{L}/u.test(name) || name.split(" ").length > MAX_WORDS_IN_NAME) return "prose";
  if (figure.hasTimes) return "figure";
  if (!BRACKETED_PRICE.test(text) && (PROSE.test(name) || PROSE.test(options) || /\p{Ll}{4}\.$/u.test(name)))
    return "prose";
  return count !== undefined || figure.isLeader || reader.hasKit(options) ? "figure" : "name";
}
