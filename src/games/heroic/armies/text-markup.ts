/** Takes the bullets, emphasis and frames of forums and list builders off a line. */
import { tidy } from "../../../formats/armies/spelling.ts";

export interface BareLine {
  readonly text: string;
  /** How far it is set in, by spaces, dots and its bullet. */
  readonly depth: number;
  /** A numbered line has none. BattleScribe's is a dot. */
  readonly bullet: string;
  /** It is set off as a heading, as in `== Text ==` or `# Text`. */
  readonly isFramed: boolean;
  /** The whole of it is in round brackets. */
  readonly isEnclosed: boolean;
}

/** Only so much of a line is read, which also bounds the work of every pattern. */
export const LONGEST_LINE = 1000;

const TAG =
  /\[\/?(?:[bius]|colou?r|size|font|list|[uo]l|li|quote|code|center|spoiler|url|h\d)(?:=[^\]]{0,200})?\]|<\/?(?:[biup]|strong|em|br|li|[uo]l) ?\/?>/gi;
/** What a terminal leaves in copied text. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
/** As in "[12:01] Ann: ", before each line that is copied from a chat. */
const CHAT_STAMP = /^\[[\d/., ]{0,12}\d:\d\d[^\]]{0,16}\] [^:]{1,40}: /;
const EMOJI_BULLET = /^(\s{0,40})(?:\p{Extended_Pictographic}\p{Variation_Selector}?){1,4} /u;
const LEAD =
  /^(?:> ?)*((?:\. )*)(\[\*\]|[-–—•·◦▪●~>](?![-–—~])|[*+](?= )|\+(?=\p{L})|\d{1,3}[.)](?= |\p{L}))? ?/u;
const FRAME = /^(?:#{1,6} |[=+~–—-]{2}|[+=] .* [+=]$|\+ .* \+ ?\[)/;
const FRAME_MARKS = /(?<=^| )[#=+~–—-]+(?= |$)|^[#=+~-]+|(?<![=+~-])[=+~-]+$/g;
const EMPHASIS = /[*`]|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu;

export function bareLine(line: string): BareLine {
  const cut = line
    .slice(0, LONGEST_LINE)
    .replace(COLOUR_CODE, "")
    .replace(CHAT_STAMP, "")
    .replace(EMOJI_BULLET, "$1- ");
  const whole = tidy(
    cut
      .replace(/(?<=[\p{L}\p{N})])\t+(?=\S)/gu, " | ")
      .replace(TAG, "")
      .replace(/\*(general|leader)\*/i, "($1)"),
  );
  const isFramed = FRAME.test(whole) && !/^-- ?\d/.test(whole);
  const [lead = "", dots = "", mark = ""] = isFramed
    ? []
    : (LEAD.exec(whole.replace(/^--/, " -").trim()) ?? []);
  const rest = isFramed ? whole.replace(FRAME_MARKS, " ") : whole.replace(/^--/, "-").slice(lead.length);
  // Words after the brackets of "(Name: options)" are read as more options.
  const text = tidy(rest.replace(EMPHASIS, "")).replace(/^(\([^():]*:[^()]*)\) ([^()]+|.*[^)])$/, "$1, $2)");
  const bullet = dots ? "." : /^\d/.test(mark) ? "" : mark;
  const isEnclosed = text.startsWith("(") && text.endsWith(")") && !/^\([^()]*\) [^:]*$/.test(text);
  return {
    text: isEnclosed ? text.slice(1, -1).trim() : text,
    depth: cut.length - cut.trimStart().length + dots.length + (bullet ? 1 : 0),
    bullet,
    isFramed,
    isEnclosed,
  };
}
