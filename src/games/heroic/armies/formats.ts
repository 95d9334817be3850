import type { ArmyFormats } from "../../../formats/armies/formats.ts";
import { isRecord } from "../../../formats/record.ts";
import type { Tables } from "../rules/tables.ts";
import { readCatalogue } from "./catalogue.ts";
import { HEROIC_LAYOUT } from "./layout.ts";
import { readListBuilder } from "./list-builder.ts";
import { draftOf } from "./list-draft.ts";
import { readRoster } from "./roster.ts";
import { readTextList } from "./text-list.ts";

export const HEROIC_FORMATS: ArmyFormats<Tables> = {
  layout: HEROIC_LAYOUT,

  readData({ roster, catalogue, gameSystem, warbands }, tables, book) {
    const library = catalogue ?? gameSystem;
    if (isRecord(library)) return readCatalogue(library, tables, book);
    if (isRecord(roster)) return draftOf(readRoster(roster, tables), tables, book);
    return warbands === undefined
      ? undefined
      : draftOf(readListBuilder({ warbands }, tables, book), tables, book);
  },

  readText(text, tables, book) {
    const list = readTextList(text, tables, book);
    return list && draftOf(list, tables, book);
  },
};
