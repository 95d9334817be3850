import type { ArmyFormats } from "../../../formats/armies/formats.ts";
import { isRecord } from "../../../formats/record.ts";
import type { Tables } from "../rules/tables.ts";
import { readCatalogue } from "./catalogue.ts";
import { HEROIC_LAYOUT } from "./layout.ts";
import { readListBuilder } from "./list-builder.ts";
import { readPastedList } from "./pasted-list.ts";
import { recruit } from "./recruit.ts";
import { readRoster } from "./roster.ts";
import { readTextView } from "./text-view.ts";

export const HEROIC_FORMATS: ArmyFormats<Tables> = {
  layout: HEROIC_LAYOUT,

  readData({ roster, catalogue, gameSystem, warbands }, tables, book) {
    const library = catalogue ?? gameSystem;
    if (isRecord(library)) return readCatalogue(library, tables, book);
    if (isRecord(roster)) return recruit(readRoster(roster, tables), tables, book);
    return warbands === undefined ? undefined : recruit(readListBuilder({ warbands }), tables, book);
  },

  readText(text, tables, book) {
    const list = readTextView(text) ?? readPastedList(text);
    return list && recruit(list, tables, book);
  },
};
