/** The sources of the compendium packs, worked out from the games so that they cannot drift from the rules. */
import Handlebars from "handlebars";
import english from "../lang/en.json";
import { scenarioArt } from "../src/foundry/data/art.ts";
import { stableId } from "../src/foundry/data/ids.ts";
import { itemDataFor } from "../src/foundry/data/item.ts";
import { actorDataFor } from "../src/foundry/data/troop.ts";
import { kitListings, packLabel, scenarioListings, troopListings } from "../src/foundry/packs/listings.ts";
import { ruleBooks, STORED_RULES_PAGE } from "../src/foundry/data/rule-books.ts";
import { scenarioJournal, withItsMaps } from "../src/foundry/packs/scenario-journal.ts";
import { battleDocuments } from "../src/foundry/projection/battle-documents.ts";
import { GAMES } from "../src/games/index.ts";
import type { Ruleset } from "../src/rules/ruleset/ruleset.ts";
import { wordsFrom } from "../src/view/language/words.ts";
import system from "../system.json";

/** A document as Foundry's CLI takes it. Each embedded document needs a `_key` of its own. */
export interface Source {
  readonly _id: string;
  readonly _key: string;
}

const WORDS = wordsFrom("en", english);

/** The oldest core that we support: Foundry refuses to migrate data from a core newer than itself. */
const OLDEST = system.compatibility.minimum;
const STATS = { coreVersion: OLDEST, systemId: system.id, systemVersion: system.version };

function figures(ruleset: Ruleset): Source[] {
  return troopListings(ruleset).map(({ id, troop }) => {
    const actor = actorDataFor(troop, ruleset, ruleset.tables, WORDS);
    const items = actor.items.map((item) => ({
      ...item,
      _key: `!actors.items!${id}.${item._id}`,
      _stats: STATS,
    }));
    return { ...actor, items, _id: id, _key: `!actors!${id}`, _stats: STATS };
  });
}

function kit(ruleset: Ruleset): Source[] {
  return kitListings(ruleset).map(({ id, piece }) => ({
    ...itemDataFor(piece, ruleset, ruleset.tables, WORDS),
    _id: id,
    _key: `!items!${id}`,
    _stats: STATS,
  }));
}

function scenarios(): Source[] {
  return scenarioListings().map(({ id, name, scenario, description }, sort) => {
    const battles = withItsMaps(scenario).map((each) =>
      battleDocuments(stableId("scenario", each), scenarioJournal(each), WORDS, parseInt(OLDEST)),
    );
    const stamped = (documents: object[]): object[] => documents.map((each) => ({ ...each, _stats: STATS }));
    return {
      _id: id,
      _key: `!adventures!${id}`,
      _stats: STATS,
      name: WORDS.name(name),
      img: scenarioArt(scenario),
      description: `<p>${Handlebars.escapeExpression(WORDS.name(description))}</p>`,
      sort,
      folders: stamped(battles.map(({ folder }) => folder)),
      actors: stamped(battles.flatMap(({ actors }) => actors)),
      // No scene, which v14 would have to migrate. An import projects one afresh, and so does turning to the battle.
      journal: stamped(battles.map(({ record }) => record)),
    };
  });
}

function rules(): Source[] {
  return ruleBooks(WORDS).map(({ id, name, pages }, sort) => ({
    _id: id,
    _key: `!journal!${id}`,
    _stats: STATS,
    name,
    sort,
    // Observer level, so that players can still read a copy that the GM has imported into the world.
    ownership: { default: 2 },
    pages: pages.map((page, place) => ({
      _id: stableId("rules", page.key),
      _key: `!journal.pages!${id}.${stableId("rules", page.key)}`,
      _stats: STATS,
      name: page.name,
      type: "rules",
      sort: place,
      system: STORED_RULES_PAGE.stamp({ topic: page.key }),
    })),
  }));
}

export interface Pack {
  readonly name: string;
  readonly label: string;
  readonly type: "JournalEntry" | "Adventure" | "Actor" | "Item";
  readonly sources: readonly Source[];
}

/** The packs in sidebar order. Each game has a pack of figures and one of kit; empty packs are left out. */
export function packContents(): Pack[] {
  const pack = (name: string, type: Pack["type"], sources: Source[]): Pack => ({
    name,
    type,
    sources,
    label: packLabel(WORDS, name),
  });
  return [
    pack("scenarios", "Adventure", scenarios()),
    pack("rules", "JournalEntry", rules()),
    ...GAMES.rulesets.flatMap((ruleset) => [
      pack(`${ruleset.id}-figures`, "Actor", figures(ruleset)),
      pack(`${ruleset.id}-kit`, "Item", kit(ruleset)),
    ]),
  ].filter(({ sources }) => sources.length > 0);
}
