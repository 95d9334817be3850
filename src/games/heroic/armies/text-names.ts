/** Tells the name of a person from that of an army, where no profile is kept for either. */
import type { TextLine } from "./text-lines.ts";
import { CLOSING, GROUP } from "./text-words.ts";

const SMALL_WORD = /^(?:of|the|son|d[aei]|del(?:l[aeo])?|il|el|la|l[oa]s)$/;

/** "Weir Watch" and "Riders of the Weir" are groups, but "Captain of the Watch" is not. */
export function isGroupName(name: string): boolean {
  const [head = ""] = name.split(/ (?:of|d[ei]|del\p{L}*) |,| [-–—(]/u, 1);
  return GROUP.test(head);
}

/** Returns a test for a name such as "Weir", in a list that has a "Weir Guard" or a "Man of the Weir". */
export function homelandsIn(lines: readonly TextLine[]): (name: string) => boolean {
  const parts = lines.flatMap(({ figure: { name, count } }) => {
    if (count === undefined) return [];
    const words = name.toLowerCase().split(" ");
    const starts = words.map((_, end) => words.slice(0, end).join(" "));
    return [...starts, / of (?:the )?(.+)/.exec(name.toLowerCase())?.[1]];
  });
  const homelands = new Set(parts);
  return (name) => homelands.has(name.toLowerCase().replace(/^the /, ""));
}

/** Whether the whole line is written as people write one figure's name. */
export function isPersonalName({ text, figure: { name, options } }: TextLine): boolean {
  const isCapitalised = name.split(" ").every((word) => /^\p{Lu}\D*$/u.test(word) || SMALL_WORD.test(word));
  return isCapitalised && options === "" && !text.includes(":") && !isGroupName(name) && !CLOSING.test(name);
}
