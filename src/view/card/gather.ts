/** Notes that would say the same of many figures share a line. */
import { lengthOf } from "../../rules/geometry/path.ts";
import type { Told } from "../../rules/journal/events.ts";
import type { Value } from "../../rules/phrase.ts";
import { type Line, meaningOf } from "../meanings.ts";
import { type Card, squadIn } from "./card.ts";

export function gathered(card: Card, lines: readonly Line[]): Line[] {
  return withLeftOutTogether(withMovesTogether(card, lines));
}

/** The moves of a squad's figures become one line, where the first of them stood. */
function withMovesTogether(card: Card, lines: readonly Line[]): Line[] {
  const moves = lines.filter((line): line is Told => meaningOf(card.meanings, line).move === true);
  return lines.flatMap((line): Line | Line[] => {
    const squad = squadIn(card, line.figure);
    if (squad === undefined || line.type !== "told" || !moves.includes(line)) return line;
    const together = moves.filter(({ figure }) => squadIn(card, figure) === squad);
    const lengths = new Map<string | undefined, number>();
    for (const { figure, path = [] } of together)
      lengths.set(figure, (lengths.get(figure) ?? 0) + lengthOf(path));
    if (lengths.size === 1) return line;
    if (line !== together[0]) return [];
    const values = { squad: { squad }, count: lengths.size, distance: Math.max(...lengths.values()) };
    return { type: "told", note: "squadMoves", values, ...(line.rule !== undefined && { rule: line.rule }) };
  });
}

/** Those of a group that are left out one after another for one reason, as when their target falls, share a line. */
function withLeftOutTogether(lines: readonly Line[]): Line[] {
  const whyLeftOut = (line: Line | undefined): string | undefined =>
    line?.type === "told" && line.note === "leftOut" ? JSON.stringify(line.values) : undefined;
  let figures: Value[] = [];
  return lines.flatMap((line, index) => {
    const why = whyLeftOut(line);
    if (why === undefined || line.type !== "told" || line.figure === undefined) return line;
    figures.push({ figure: line.figure });
    if (why === whyLeftOut(lines[index + 1])) return [];
    const values = { ...line.values, figures };
    figures = [];
    return values.figures.length > 1 ? { ...line, note: "severalLeftOut", values } : line;
  });
}

/** Returns one card for two plain moves of the same squad, and nothing for any other two. */
export function joinMoves(earlier: Card, later: Card): Card | undefined {
  const squads = new Set(
    [earlier, later].flatMap((card) => card.lines.map(({ figure }) => squadIn(card, figure))),
  );
  if (!earlier.quiet || !later.quiet || squads.size > 1 || squads.has(undefined)) return undefined;
  return {
    ...later,
    lines: [...earlier.lines, ...later.lines],
    names: { ...earlier.names, ...later.names },
    squads: { ...earlier.squads, ...later.squads },
  };
}
