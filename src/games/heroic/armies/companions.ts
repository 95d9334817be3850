/** The figures that a list gives only as another's option, or only in its count: companions and engines' crews. */
import { hasNumbers, type ProfileBook } from "../../../formats/armies/profile-book.ts";
import { asName, spelling } from "../../../formats/armies/spelling.ts";
import { phrase } from "../../../rules/phrase.ts";
import type { Tables } from "../rules/tables.ts";
import type { ListEntry, ListLine, ReadList } from "./list.ts";
import { canRide, isMount } from "./mounts.ts";
import { countedItem, isSameFigureName, Wargear, withoutRemark } from "./wargear.ts";

const CREW =
  /^(?:(?:additional|extra|siege) )?(?:crew(?:m[ae]n| members?)?|servent[ei]|equipaggio|dotaci[oó]n|sirvientes?)(?: aggiuntiv[oi]| adicional(?:es)?| extra)?$/i;
const CREW_NAME = /\b(crew(m[ae]n)?|servent[ei]|equipaggio|dotaci[oó]n|sirvientes?)\b/i;
const HANDLER = /\b(drover|driver|handler|herder)s?$/i;
const ENGINE =
  /\b(ball?ista|balista|catapulta?|trebuchet|trabucco|onager|mangonel|scorpion|thrower|sling|siege|engine|cannon|mortar|bomb|battering ram|windlance|demolition)\b/i;

export function isCrew(item: string): boolean {
  return CREW.test(withoutRemark(countedItem(item).item));
}

export function crewOf(engine: string, count: number): ListEntry {
  return { name: asName(`${engine} Crew`), count, hero: false, stats: {}, options: [] };
}

export function withCompanions(list: ReadList, tables: Tables, book: ProfileBook): ListLine[] {
  const wargear = new Wargear(tables);
  const families = list.lines.map((line) => familyOf(line, wargear, tables, book));
  const crewed = new Set(
    list.lines
      .filter(({ role, entry }) => role === "figure" && CREW_NAME.test(entry.name))
      .map(({ squad }) => squad),
  );
  const isEngine = ({ line, crew }: Family): boolean => {
    const { name, hasCrew } = line.entry;
    const { move } = book.find(name)?.stats ?? {};
    const seems = move === undefined ? ENGINE.test(name) && !/\bcrew/i.test(name) : move === 0;
    return line.role === "figure" && (crew > 0 || hasCrew === true || seems);
  };

  // What a count has beyond the figures that are named is the crew of the engines among them, unless theirs is listed.
  const tallies = new Map<string | undefined, Family[]>();
  for (const family of families) {
    const key = list.figuresBySquad ? family.line.squad : undefined;
    const tally = tallies.get(key) ?? [];
    tally.push(family);
    tallies.set(key, tally);
  }
  for (const [key, tally] of tallies) {
    const stated = (key === undefined ? list.figures : list.figuresBySquad?.get(key)) ?? 0;
    const spare = tally.reduce((left, family) => left - sizeOf(family), stated);
    const engines = spare > 0 ? tally.filter((each) => isEngine(each) && !crewed.has(each.line.squad)) : [];
    for (const [place, engine] of engines.entries())
      engine.crew += Math.ceil((spare - place) / engines.length);
  }
  return families.flatMap(linesOf);
}

interface Family {
  readonly line: ListLine;
  readonly companions: readonly ListEntry[];
  crew: number;
}

function familyOf(line: ListLine, wargear: Wargear, tables: Tables, book: ProfileBook): Family {
  const { entry } = line;
  const own = book.find(entry.name);
  const rides = canRide({ name: entry.name, stats: { ...own?.stats, ...entry.stats } });
  const [companions, apart]: [ListEntry[], string[]] = [[], []];
  let crew = 0;
  // Kit that is written twice is carried once, but each mention of crew is more of it.
  const crews = entry.options
    .flatMap((each) => each.split(/[,;&+]| and /))
    .flatMap((each) => wargear.itemsOf([each]))
    .filter(isCrew);
  const options = [...wargear.itemsOf(entry.options).filter((item) => !isCrew(item)), ...crews];
  for (const option of line.role === "figure" ? options : []) {
    const { count = 1, item } = countedItem(option);
    const kept = book.find(withoutRemark(item)) ?? (count > 1 ? book.findPlural(item) : undefined);
    const isKit = wargear.find(item) ?? own?.effects.find((each) => spelling(each.option) === spelling(item));
    if (kept && hasNumbers(kept) && !isKit && !isSameFigureName(kept.name, entry.name)) {
      if (rides && count === 1 && isMount(kept, tables)) continue;
      companions.push({
        name: kept.name,
        count: count * entry.count,
        hero: undefined,
        stats: {},
        options: [],
      });
    } else if (!rides && !isKit && HANDLER.test(item))
      companions.push({ name: item, count: count * entry.count, hero: false, stats: {}, options: [] });
    else if (isCrew(item)) crew += count * entry.count;
    else continue;
    apart.push(option);
  }
  return {
    line: { ...line, entry: { ...entry, apart } },
    companions: companions.filter(({ count }) => count > 0),
    crew,
  };
}

function sizeOf({ line, companions, crew }: Family): number {
  return line.role === "figure"
    ? [line.entry, ...companions].reduce((sum, { count }) => sum + count, crew)
    : 0;
}

function linesOf({ line, companions, crew }: Family): ListLine[] {
  const { name, points } = line.entry;
  const added = [...companions, ...(crew > 0 ? [crewOf(name, crew)] : [])].map((entry, place): ListLine => ({
    id: `${line.id}+${place}`,
    text: "",
    role: "figure",
    squad: line.squad,
    // The price of the line covers them.
    entry: { ...entry, ...(points !== undefined && { points: 0 }) },
    note: phrase("import.warning.companion", { name, other: entry.name, count: entry.count }),
  }));
  return [line, ...added];
}
