/** Picks the reader for an army. */
import { heroic } from "../../rules/heroic/ruleset.ts";
import type { Tables } from "../../rules/heroic/tables.ts";
import { type Phrase, phrase } from "../../rules/phrase.ts";
import { isHouseRules } from "../house-rules/house-rules.ts";
import type { Import, Lore } from "../import.ts";
import { isRecord } from "../record.ts";
import { Unreadable } from "../unreadable.ts";
import type { Army } from "./army.ts";
import { gridOfText } from "./csv.ts";
import { readCatalogue } from "./heroic/catalogue.ts";
import { readListBuilder } from "./heroic/list-builder.ts";
import { readPastedList } from "./heroic/pasted-list.ts";
import { recruit } from "./heroic/recruit.ts";
import { readRoster } from "./heroic/roster.ts";
import { findHeader, type Grid, squadsIn } from "./sheet.ts";
import { asName } from "./spelling.ts";
import type { Worksheet } from "./xlsx.ts";

/** The JSON or XML of another program. */
export function readData(data: unknown, lore: Lore): Import {
  const { roster, catalogue, gameSystem, warbands } = isRecord(data) ? data : {};
  const tables = heroicTables(lore);
  const library = catalogue ?? gameSystem;
  if (isRecord(library)) return { kind: "catalogue", catalogue: readCatalogue(library, tables) };
  if (isRecord(roster)) return found(recruit(readRoster(roster, tables), tables, lore.book));
  if (warbands !== undefined) return found(recruit(readListBuilder(data), tables, lore.book));
  throw new Unreadable(isHouseRules(data) ? "houseRulesHere" : "unknownFormat");
}

/** Cells or a list, saved or pasted as text. */
export function readTyped(text: string, lore: Lore): Import {
  const grid = gridOfText(text);
  if (grid) return found(armyInGrid(grid, lore));
  const list = readPastedList(text);
  if (list) return found(recruit(list, heroicTables(lore), lore.book));
  throw new Unreadable(/^([^,;\t\n]*[,;\t]){2}/m.test(text.slice(0, 1000)) ? "noHeader" : "unknownFormat");
}

/** The first sheet of a workbook that holds an army. */
export function readSheets(sheets: readonly Worksheet[], lore: Lore): Import {
  const [first, ...others] = sheets.filter(({ grid }) => findHeader(grid));
  const unread = others.map(({ name }) => phrase("import.warning.sheet", { name: asName(name) }));
  return found(armyInGrid(first?.grid ?? [], lore, unread));
}

function armyInGrid(grid: Grid, lore: Lore, earlier: readonly Phrase[] = []): Army {
  const header = findHeader(grid);
  if (!header) throw new Unreadable("noHeader");
  const { squads, warnings } = squadsIn(grid, header);
  const { layout } = header;
  return layout.read(
    { squads, warnings: [...earlier, ...warnings] },
    lore.tablesOf(layout.ruleset),
    lore.book,
  );
}

function heroicTables(lore: Lore): Tables {
  return heroic.schemas.tables.parse(lore.tablesOf(heroic));
}

function found(army: Army): Import {
  if (army.squads.length === 0) throw new Unreadable("noFigures");
  return { kind: "army", army };
}
