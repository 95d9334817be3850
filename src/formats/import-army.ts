/** Picks the reader for an army. */
import { type Phrase, phrase } from "../rules/phrase.ts";
import type { Import, ImportContext } from "./import.ts";
import { isRecord } from "./record.ts";
import { Unreadable } from "./unreadable.ts";
import type { Army } from "./armies/army.ts";
import { gridOfText } from "./armies/csv.ts";
import type { ArmyFormats } from "./armies/formats.ts";
import type { Layout } from "./armies/layout.ts";
import { findHeader, type Grid, squadsIn } from "./armies/sheet.ts";
import { asName } from "./armies/spelling.ts";
import type { Worksheet } from "./armies/xlsx.ts";

/** The JSON or XML of another program. */
export async function readData(data: unknown, context: ImportContext): Promise<Import> {
  for (const formats of await loadArmyFormats(context)) {
    const tables = context.tablesOf(formats.layout.ruleset);
    const read = isRecord(data) ? formats.readData?.(data, tables, context.book) : undefined;
    if (read) return "squads" in read ? found(read) : { kind: "catalogue", catalogue: read };
  }
  throw new Unreadable("unknownFormat");
}

/** Cells or a list, saved or pasted as text. */
export async function readTyped(text: string, context: ImportContext): Promise<Import> {
  const all = await loadArmyFormats(context);
  const layouts = all.map(({ layout }) => layout);
  const grid = gridOfText(text, layouts);
  if (grid) return found(armyInGrid(grid, layouts, context));
  for (const formats of all) {
    const army = formats.readText?.(text, context.tablesOf(formats.layout.ruleset), context.book);
    if (army) return found(army);
  }
  throw new Unreadable(/^([^,;\t\n]*[,;\t]){2}/m.test(text.slice(0, 1000)) ? "noHeader" : "unknownFormat");
}

/** The first sheet of a workbook that holds an army. */
export async function readSheets(sheets: readonly Worksheet[], context: ImportContext): Promise<Import> {
  const layouts = (await loadArmyFormats(context)).map(({ layout }) => layout);
  const [first, ...others] = sheets.filter(({ grid }) => findHeader(grid, layouts));
  const unread = others.map(({ name }) => phrase("import.warning.sheet", { name: asName(name) }));
  return found(armyInGrid(first?.grid ?? [], layouts, context, unread));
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
): Army {
  const header = findHeader(grid, layouts);
  if (!header) throw new Unreadable("noHeader");
  const { squads, warnings, title } = squadsIn(grid, header);
  const { layout } = header;
  const army = layout.read(
    { squads, warnings: [...earlier, ...warnings], title },
    context.tablesOf(layout.ruleset),
    context.book,
  );
  return { ...army, ...title };
}

function found(army: Army): Import {
  if (army.squads.every(({ members }) => members.length === 0)) throw new Unreadable("noFigures");
  return { kind: "army", army };
}
