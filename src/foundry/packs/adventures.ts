import { GAMES } from "../../games/index.ts";
import { houseTables } from "../../view/stores/house-rules.ts";
import { words } from "../client/language.ts";
import { worldStore } from "../client/settings.ts";
import { activateScene } from "../documents/view-scene.ts";
import { battleDocuments } from "../projection/battle-documents.ts";
import { asksForRules } from "./adventure-rules.tsx";
import { scenarioListings } from "./listings.ts";
import { scenarioJournal, withItsMaps } from "./scenario-journal.ts";

function listingOf({
  id,
}: {
  readonly id: string | null;
}): ReturnType<typeof scenarioListings>[number] | undefined {
  return scenarioListings().find((listing) => listing.id === id);
}

/** Shows our own Adventures in this user's language. */
export class ScenarioAdventure extends Adventure {
  override prepareBaseData(): void {
    super.prepareBaseData();
    const listing = listingOf(this);
    if (!listing) return;
    this.name = words().name(listing.name);
    this.description = `<p>${foundry.utils.escapeHTML(words().name(listing.description))}</p>`;
  }
}

/**
 * Packs are compiled in English for v13, so an import's documents are generated again for this GM's language,
 * Foundry version and house rules. They get new ids, so a second import adds a battle and never overwrites the
 * first. Returns false to stop the import while the GM is asked for the house rules.
 */
export function regenerateImport(
  adventure: Adventure.Implementation,
  _form: unknown,
  toCreate: object,
  toUpdate: object,
): boolean {
  const listing = listingOf(adventure);
  if (!listing) return true;
  if (asksForRules(adventure)) return false;
  const battles = withItsMaps(listing.scenario).map((scenario) => {
    const journal = scenarioJournal(scenario, (ruleset) =>
      houseTables({ games: GAMES, worldStore }, ruleset),
    );
    return battleDocuments(foundry.utils.randomID(), journal, words(), game.release.generation);
  });
  for (const batches of [toCreate, toUpdate]) {
    for (const type of Object.keys(batches)) Reflect.deleteProperty(batches, type);
  }
  // The record is created last, so the referee never sees an incomplete battle.
  Object.assign(toCreate, {
    Folder: battles.map(({ folder }) => folder),
    Actor: battles.flatMap(({ actors }) => actors),
    Scene: battles.map(({ scene }) => scene),
    Combat: battles.map(({ combat }) => combat),
    JournalEntry: battles.map(({ record }) => record),
  });
  return true;
}

/** Activates the scene that has just been imported. */
export function activateImportedScene(
  adventure: Adventure.Implementation,
  _form: unknown,
  created: Adventure.ImportResult["created"],
): void {
  const table = created.Scene?.[0];
  if (table && listingOf(adventure)) void activateScene(table);
}
