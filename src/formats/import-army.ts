/** Picks the reader for an army. */
import { type Phrase, phrase } from "../rules/phrase.ts";
import type { Import, ImportContext } from "./import.ts";
import { isRecord } from "./record.ts";
import { Unreadable } from "./unreadable.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import type { Draft } from "./armies/draft.ts";
import { sheetDraft } from "./armies/sheet-draft.ts";
import { gridOfText } from "./armies/csv.ts";
import type { ArmyFormats } from "./armies/formats.ts";
import type { Layout } from "./armies/layout.ts";
import { findHeader, type Grid, type Header, HEADER_ROWS, squadsIn } from "./armies/sheet.ts";
import { asName } from "./armies/spelling.ts";
import type { Worksheet } from "./armies/xlsx.ts";

type FoundArmy = Extract<Import, { kind: "army" }>;

/** The JSON or XML of another program. */
export async function readData(data: unknown, context: ImportContext): Promise<Import> {
  for (const formats of await loadArmyFormats(context)) {
    const tables = context.tablesOf(formats.layout.ruleset);
    const read = isRecord(data) ? formats.readData?.(data, tables, context.book) : undefined;
    if (read)
      return "read" in read
        ? found(read, formats.layout.ruleset, context)
        : { kind: "catalogue", catalogue: read };
  }
  throw new Unreadable("unknownFormat");
}

/** Cells or a list, saved or pasted as text. */
export async function readTyped(text: string, context: ImportContext): Promise<Import> {
  const all = await loadArmyFormats(context);
  const layouts = all.map(({ layout }) => layout);
  const grid = gridOfText(text, layouts);
  if (grid) return armyInGrid(grid, layouts, context);
  for (const formats of all) {
    const draft = formats.readText?.(text, context.tablesOf(formats.layout.ruleset), context.book);
    if (draft) return found(draft, formats.layout.ruleset, context);
  }
  throw new Unreadable(/^([^,;\t\n]*[,;\t]){2}/m.test(text.slice(0, 1000)) ? "noHeader" : "unknownFormat");
}

/** The first sheet of a workbook that holds an army. */
export async function readSheets(sheets: readonly Worksheet[], context: ImportContext): Promise<Import> {
  const layouts = (await loadArmyFormats(context)).map(({ layout }) => layout);
  const [first, ...others] = sheets.filter(({ grid }) => findHeader(grid, layouts));
  const unread = others.map(({ name }) => phrase("import.warning.sheet", { name: asName(name) }));
  return armyInGrid(first?.grid ?? [], layouts, context, unread);
}

/** A sheet with only the shared columns is a list of names, so the games that read such lists come first. */
async function loadArmyFormats({ games }: ImportContext): Promise<ArmyFormats[]> {
  const all = await Promise.all(games.all.flatMap((game) => game.armies?.() ?? []));
  return all.sort((a, b) => Number("readText" in b) - Number("readText" in a));
}

function armyInGrid(
  grid: Grid,
  layouts: readonly Layout[],
  context: ImportContext,
  earlier: readonly Phrase[] = [],
): Import {
  const [best, ...rest] = headersIn(grid, layouts, context);
  if (!best) throw new Unreadable("noHeader");
  const readWith = (header: Header): FoundArmy => {
    const { squads, warnings, title } = squadsIn(grid, header);
    const sheet = { squads, warnings: [...earlier, ...warnings], title };
    return found(sheetDraft(grid, header, sheet), header.layout.ruleset, context);
  };
  const others = rest.flatMap((header) => {
    try {
      return readWith(header);
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  });
  return { ...readWith(best), others };
}

/** The header as each game that it fits reads it. Where it fits several, the game that knows most of the values is first. */
function headersIn(grid: Grid, layouts: readonly Layout[], context: ImportContext): Header[] {
  const headers = layouts.flatMap((layout) => findHeader(grid, [layout]) ?? []);
  const most = Math.max(...headers.map(({ known }) => known));
  const fitting = headers.filter(({ known }) => known >= most - 1);
  if (fitting.length < 2) return fitting;
  const scoreOf = ({ layout, index, known }: Header): number => {
    const items = grid
      .slice(index + 1, index + HEADER_ROWS)
      .flat()
      .flatMap((cell) => asName(cell).split(/[,;]/));
    const recognises = layout.recognises(context.tablesOf(layout.ruleset), context.book);
    // A column that only one game has counts for as much as a value in every row.
    const rows = Math.min(grid.length - index, HEADER_ROWS);
    return items.filter((item) => recognises(item.trim())).length + known * rows;
  };
  return fitting
    .map((header) => ({ header, score: scoreOf(header) }))
    .sort((a, b) => b.score - a.score)
    .map(({ header }) => header);
}

function found(draft: Draft, ruleset: Ruleset, context: ImportContext): FoundArmy {
  const reading = draft.read({}, context.tablesOf(ruleset), context.book);
  const { army } = reading;
  if (army.squads.every(({ members }) => members.length === 0)) throw new Unreadable("noFigures");
  return { kind: "army", army, reading, draft };
}
