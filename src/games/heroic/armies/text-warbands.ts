/** Puts the lines of a pasted list together: options with their figure, and figures with their hero. */
import { asName } from "../../../formats/armies/spelling.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { type ListEntry, type ListLine, pointsEach } from "./list.ts";
import { isKeptHero } from "./sheet-profiles.ts";
import { plainOptions } from "./text-figure.ts";
import type { TextLine } from "./text-lines.ts";
import { sharesIn } from "./text-shares.ts";
import { OPTION_LABEL } from "./text-words.ts";
import { isSameFigureName } from "./wargear.ts";

/** A line while the lines under it are still being read. */
interface Open extends Omit<ListLine, "role" | "entry" | "optionOf"> {
  readonly from: TextLine;
  role: ListLine["role"];
  entry: ListEntry & { readonly options: string[] };
  optionOf?: NonNullable<ListLine["optionOf"]>;
  squad: string;
}

/** No list nests its figures deeper than this. */
const MAX_DEPTH = 8;

export function assemble(lines: readonly TextLine[], notes: ReadonlyMap<TextLine, Phrase>): ListLine[] {
  const all = lines.map((from, index): Open => {
    const { name, count = 1, options, points } = from.figure;
    return {
      from,
      id: from.source === "" ? `${from.number}.${index}` : String(from.number),
      number: from.source === "" ? undefined : from.number,
      text: from.source,
      role: from.role === "name" ? "prose" : from.role,
      squad: "",
      note: notes.get(from),
      entry: {
        name: name || asName(from.text),
        count: count || 1,
        hero: undefined,
        stats: {},
        options: [options],
        ...(points !== undefined && { points: pointsEach(points, count) }),
      },
    };
  });
  attachOptions(all);
  formWarbands(all);
  return all.flatMap(sharedOut);
}

function attachOptions(lines: readonly Open[]): void {
  /** The figure above, and those that it is set under. */
  let outer: Open[] = [];
  let above: Open | undefined;
  for (const line of lines) {
    const { text, depth, bullet, figure } = line.from;
    if (line.role === "warband") outer = [];
    if (line.role === "option" && above) give(line, above, plainOptions(text.replace(OPTION_LABEL, "")));
    if (line.role !== "figure") continue;
    outer = outer.filter(({ from }) => from.depth < depth).slice(-MAX_DEPTH);
    // A roster's summary names a unit, and then the figures in it, perhaps by a part of that name.
    const unit = outer.findLast(
      ({ from }) =>
        from.figure.count === undefined &&
        (isSameFigureName(from.figure.name, figure.name) ||
          (bullet === "." && !figure.kept && ` ${from.figure.name} `.includes(` ${figure.name} `))),
    );
    if (unit && figure.count === undefined && unit.role === "figure" && unit.from.depth === 0) {
      give(line, unit, figure.options);
      above = unit;
      continue;
    }
    if (unit) {
      unit.role = "heading";
      line.entry = {
        ...line.entry,
        name: unit.entry.name,
        options: [unit.from.figure.options, figure.options],
      };
    }
    outer.push((above = line));
  }
}

function give(line: Open, to: Open, text: string): void {
  line.role = "option";
  line.optionOf = { id: to.id, text: to.entry.count === 1 ? withoutOnes(text) : text };
  to.entry.options.push(text);
}

function formWarbands(lines: readonly Open[]): void {
  const figures = lines.filter(({ role }) => role === "figure");
  // Blank lines separate warbands, unless the paste has one after every line.
  const blanksPart = figures.slice(1).some(({ from }) => from.follows === "text");
  let [squad, isHeaded] = [0, false];
  let members: Open[] = [];
  for (const line of lines) {
    const { figure, follows, depth, isEnclosed } = line.from;
    const [first] = members;
    let starts = line.role === "warband";
    isHeaded ||= starts;
    if (line.role === "figure") {
      const isSetUnder = first !== undefined && depth > first.from.depth && !isEnclosed;
      const isLed = first !== undefined && (isHeaded || isSetUnder);
      const hero = heroIn(line.from, isLed, isHeaded, line === figures[0] && figures.length > 1);
      const isParted =
        follows !== "text" && blanksPart && (isEnclosed || (members.length > 1 && hero !== false));
      const leads = hero === true && !(isEnclosed && figure.count !== undefined);
      starts =
        first !== undefined && !isLed && (leads || (isParted && (isEnclosed || figure.count === undefined)));
      line.entry = { ...line.entry, hero };
    }
    if (starts) [squad, members] = [squad + 1, []];
    if (line.role === "figure") members.push(line);
    line.squad = String(squad);
  }
}

/** Undefined leaves it to the profile. */
function heroIn(
  { figure, isEnclosed }: TextLine,
  isLed: boolean,
  isHeaded: boolean,
  isFirst: boolean,
): boolean | undefined {
  const { count, kept, isLeader } = figure;
  if (isLeader || isKeptHero(kept)) return true;
  if (isLed) return undefined;
  if (count === undefined) return isEnclosed || isHeaded || !kept || undefined;
  return (count === 1 && !kept && (isHeaded || (isFirst && figure.points !== undefined))) || undefined;
}

/** "9 Guards (4 with spears, 3 with bows)" is three kinds of figure. "4x Guard: 4x Spear" is one. */
function sharedOut(line: Open): ListLine[] {
  const { entry, from } = line;
  const isCounted = line.role === "figure" && (entry.count > 1 || from.figure.count !== undefined);
  const shares = isCounted ? sharesIn(entry, from.text) : undefined;
  if (!shares) {
    const isSingle = line.role !== "figure" || entry.count === 1;
    return [isSingle ? { ...line, entry: { ...entry, options: entry.options.map(withoutOnes) } } : line];
  }
  const total = shares.kinds.reduce((sum, { count }) => sum + count, 0);
  const price = total !== entry.count &&
    from.figure.points !== undefined && { points: pointsEach(from.figure.points, total) };
  return shares.kinds.map((kind, place) => ({
    ...line,
    ...(shares.isUnsure && { note: phrase("import.warning.shares", { text: asName(from.text) }) }),
    ...(place > 0 && { id: `${line.id}/${place}`, number: undefined, text: "", note: undefined }),
    entry: { ...entry, ...kind, ...price },
  }));
}

function withoutOnes(options: string): string {
  return options.replace(/(?<=^|, )1 ?[x×]? /g, "");
}
