import { GAMES } from "../../games/index.ts";
import { words } from "../client/language.ts";
import { activateImportedScene, regenerateImport, ScenarioAdventure } from "./adventures.ts";
import { kitListings, packLabel, scenarioListings, troopListings } from "./listings.ts";
import { ruleBooks } from "../data/rule-books.ts";

export function registerPacks(): void {
  CONFIG.Adventure.documentClass = ScenarioAdventure;
  Hooks.once("setup", translatePacks);
  Hooks.on("preImportAdventure", regenerateImport);
  Hooks.on("importAdventure", activateImportedScene);
}

function translatePacks(): void {
  const listings = [
    ...GAMES.rulesets.flatMap(troopListings),
    ...GAMES.rulesets.flatMap(kitListings),
    ...scenarioListings(),
    ...ruleBooks(words()),
  ];
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === game.system.id)) {
    pack.metadata.label = packLabel(words(), pack.metadata.name);
    for (const { id, name } of listings) {
      const row = pack.index.get(id);
      if (row) translateRow(row, words().name(name));
    }
  }
}

/**
 * Foundry resets an index row's name whenever it loads the document or the index, so the translation is a getter. A
 * row that cannot be redefined stays in English.
 */
function translateRow(row: { name?: string }, translation: string): void {
  const shipped = row.name;
  let stored = shipped;
  Reflect.defineProperty(row, "name", {
    enumerable: true,
    get: () => (stored === shipped ? translation : stored),
    set: (name: string) => (stored = name),
  });
}
