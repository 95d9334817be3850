import { FIGURE_KINDS } from "../../../rules/battle/figure.ts";
import { ITEM_TYPES } from "../../data/kit.ts";
import { KitSheet } from "./kit-sheet.tsx";
import { RuleSheet } from "./rule-sheet.tsx";
import { RulesPageSheet } from "./rules-page-sheet.ts";
import { TroopSheet } from "./troop-sheet.tsx";

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, "scaramuccia", TroopSheet, {
    types: [...FIGURE_KINDS],
    makeDefault: true,
    label: "SCARAMUCCIA.sheet.troopSheet",
  });
  DocumentSheetConfig.registerSheet(Item, "scaramuccia", KitSheet, {
    types: [...ITEM_TYPES],
    makeDefault: true,
    label: "SCARAMUCCIA.sheet.kitSheet",
  });
  DocumentSheetConfig.registerSheet(Item, "scaramuccia", RuleSheet, {
    types: ["rule"],
    makeDefault: true,
    label: "SCARAMUCCIA.sheet.ruleSheet",
  });
  DocumentSheetConfig.registerSheet(JournalEntryPage, "scaramuccia", RulesPageSheet, {
    types: ["rules"],
    makeDefault: true,
    label: "SCARAMUCCIA.reference.sheet",
  });
}
