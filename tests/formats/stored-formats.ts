/** Every stored format: how to write a sample of it today, and the facts that a sample must give for ever. */
import { strFromU8, unzipSync } from "fflate";
import english from "../../lang/en.json";
import { readLibrary, writeLibrary } from "../../src/formats/armies/library.ts";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { backupIn, writeBackup } from "../../src/formats/backup.ts";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { readJournal } from "../../src/formats/battles/journal.ts";
import { houseRulesIn, writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import { chosenSet, readRuleSets, writeRuleSets } from "../../src/formats/house-rules/sets.ts";
import { readOwnScenarios, writeOwnScenarios } from "../../src/formats/own-scenarios.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { setUpScenario, writeScenarioFile } from "../../src/formats/scenario.ts";
import { ruleDataFor, ruleOf } from "../../src/foundry/data/rule-item.ts";
import { actorDataFor, troopOf } from "../../src/foundry/data/troop.ts";
import { onOwnScene } from "../../src/foundry/projection/battle-documents.ts";
import { storedJsonOf, readEntries, readHeading, recordSource } from "../../src/foundry/projection/record.ts";
import { figureIdOf, tokenSources } from "../../src/foundry/projection/token.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";
import { cardOf } from "../../src/view/card/card.ts";
import { readCard, writeCard } from "../../src/view/card/stored-card.ts";
import { storeBattle, readStoredBattles } from "../../src/table/stored-battles.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { png, withPhoto } from "./made-up.ts";
import { played } from "./played.ts";

export const FROZEN = new URL("frozen/", import.meta.url);

const standing = ({ round, figures }) => [
  round,
  ...figures.map(({ id, presence, at }) => `${id} ${presence} ${at.x} ${at.y}`),
];
const history = ({ entries, battle }) => ({
  entries: entries.length,
  waiting: battle.pending !== null,
  battle: standing(battle),
});
const stagingOf = (journal) => onOwnScene("0123456789abcdef", journal, wordsFrom("en", english));

/** It ends on a question, if one was asked. */
function battleFile(scenario, length) {
  return {
    write() {
      const picture = { source: "scan", width: 3, height: 2 };
      const { ruleset, start, entries } = played({ ...GAMES.openScenario(scenario), picture }, length);
      const asked = entries.findLastIndex(({ events }) => events.at(-1)?.after?.pending);
      const journal = new Journal(ruleset, start, asked < 0 ? entries : entries.slice(0, asked + 1));
      return JSON.parse(writeBattleFile(journal, new Map([["scan", pictureIn(new Uint8Array(png(3, 2)))]])));
    },
    facts(stored) {
      const { journal, pictures } = readBattleFile(GAMES, JSON.stringify(stored));
      return { ...history(journal), pictures: [...pictures.keys()] };
    },
  };
}

export function storeOf(records) {
  return {
    get: (key) => records[key],
    write: ({ set }) => Object.assign(records, Object.fromEntries(set)),
    keysUnder: (prefix) =>
      Object.keys(records)
        .filter((key) => key.startsWith(prefix))
        .sort(),
  };
}

const BRAVER = { heroic: { ...heroic.tables, courage: { ...heroic.tables.courage, passes: 9 } } };

export const STORED_FORMATS = {
  "colonial-battle": battleFile("patrol", 60),
  "heroic-battle": battleFile("ford", 90),
  card: {
    write() {
      const journal = played("patrol", 60);
      const cards = [...journal.entries.keys()].flatMap((place) => cardOf(GAMES, journal, place) ?? []);
      return JSON.parse(writeCard(cards.sort((a, b) => b.lines.length - a.lines.length)[0]));
    },
    facts(stored) {
      const { title, lines, names, ruleset } = readCard(GAMES, JSON.stringify(stored));
      return { title, ruleset, names, lines: lines.map(({ note, reason }) => note ?? reason) };
    },
  },
  profiles: {
    write() {
      const effects = [{ option: "Mail", stat: "defence", by: 1 }];
      return new ProfileBook([
        { name: "Warden", stats: { move: 14, defence: 4 }, wargear: ["Bow"], effects },
      ]).stored();
    },
    facts: (stored) => ProfileBook.read(stored).find("warden"),
  },
  scenarios: {
    write: () => writeOwnScenarios([{ id: "own", battle: GAMES.openScenario("patrol") }]),
    facts: (stored) => readOwnScenarios(GAMES, stored).map(({ battle }) => standing(battle)),
  },
  armies: {
    write() {
      const troop = { ...heroic.troops(heroic.tables).archer, points: 9, rules: [SHIPPED_RULES.poison] };
      return writeLibrary(GAMES, {
        armies: [
          {
            id: "fen",
            name: "Fen",
            ruleset: "heroic",
            limit: 300,
            squads: [{ id: "bows", name: "Bows", members: [{ id: "archers", count: 4, troop }] }],
          },
        ],
        profiles: [],
      });
    },
    facts: (stored) =>
      readLibrary(GAMES, stored).armies[0].squads[0].members.map(({ count, troop }) => [
        count,
        troop.points,
        troop.rules[0].effect,
      ]),
  },
  "scenario-file": {
    write: () => JSON.parse(writeScenarioFile(colonial, GAMES.openScenario("convoy"))),
    facts(stored) {
      const battle = setUpScenario(colonial, stored);
      return [standing(battle), battle.things.map(({ kind }) => kind), battle.events.map(({ id }) => id)];
    },
  },
  "foundry-rule": {
    write: () => ruleDataFor(SHIPPED_RULES.marksman, heroic),
    version: ({ system }) => system.version,
    facts: (item) => ruleOf(item),
  },
  "house-rules": {
    write: () =>
      writeRuleSets(GAMES, { sets: [{ id: "brave", name: "Brave", rules: BRAVER }], chosen: "brave" }),
    facts: (stored) => chosenSet(readRuleSets(GAMES, stored)).rules.heroic.courage.passes,
  },
  "rules-file": {
    write: () => JSON.parse(writeHouseRulesFile(GAMES, BRAVER, "Brave")),
    facts(stored) {
      const { name, rules } = houseRulesIn(GAMES, stored);
      return [name, rules.heroic.courage.passes];
    },
  },
  "browser-store": {
    async write() {
      const records = {};
      await storeBattle(storeOf(records), "1", played("patrol", 6));
      return records;
    },
    version: (records) => records["battle/1"].version,
    facts: (records) => [...readStoredBattles(storeOf(records)).journals.values()].map(history),
  },
  "foundry-record": {
    write() {
      const journal = played("patrol", 6);
      return recordSource(stagingOf(journal), journal);
    },
    version: (record) =>
      [record, record.pages[0]].map((each) => JSON.parse(storedJsonOf(each)).version).join("."),
    facts: (record) =>
      history(
        readJournal(GAMES, readHeading(record._id, record).start, [
          ...readEntries(new Map(record.pages.map((page) => [page._id, page]))),
        ]),
      ),
  },
  backup: {
    write() {
      const history = played(withPhoto(GAMES.openScenario("patrol"), "data:image/png;base64,AAAA"), 6);
      const bytes = writeBackup({
        made: 1_800_000_000_000,
        battles: [{ history, created: 1_700_000_000_000 }],
        damaged: [],
        stores: {
          libraries: [STORED_FORMATS.armies.write()],
          profiles: STORED_FORMATS.profiles.write(),
          houseRules: STORED_FORMATS["house-rules"].write(),
        },
        pictures: new Map([["scan", pictureIn(new Uint8Array(png(3, 2)))]]),
      });
      return Buffer.from(bytes).toString("base64");
    },
    version: (zip) =>
      JSON.parse(strFromU8(unzipSync(Buffer.from(zip, "base64"))["scaramuccia-backup.json"])).version,
    facts(zip) {
      const backup = backupIn(GAMES, Buffer.from(zip, "base64"));
      const [{ journal, created }] = backup.battles;
      return {
        battle: { ...history(journal), created, art: journal.battle.figures[0].art },
        names: [backup.armies, backup.importedProfiles, backup.houseRules.sets].map(([{ name }]) => name),
        pictures: [...backup.pictures.keys()],
        warnings: backup.warnings,
      };
    },
  },
  "foundry-token": {
    write: () =>
      tokenSources(stagingOf(played("patrol", 1))).map(({ _id, flags }) => ({ id: _id, flags }))[0],
    version: ({ flags }) => flags.scaramuccia.version,
    facts: (token) => figureIdOf(token),
  },
  "foundry-actor": {
    write() {
      const { name, type, system, items } = actorDataFor(
        heroic.troops(heroic.tables).knight,
        heroic,
        heroic.tables,
      );
      return { name, type, system, items: items.map(({ type, sort, system }) => ({ type, sort, system })) };
    },
    version: ({ system }) => system.version,
    facts(actor) {
      const { kind, profile, mount } = troopOf({ toObject: () => actor }).troop;
      return { kind, fight: profile.fight, gear: profile.gear, mountMove: mount.profile.move };
    },
  },
};

/** Today's sample of a format, and the name of its file. */
export async function sampleOf(format) {
  const { write, version = (stored) => stored.version } = STORED_FORMATS[format];
  const stored = JSON.parse(JSON.stringify(await write()));
  return { stored, file: `${format}.v${version(stored)}.json` };
}
