import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/cli/english.ts";
import { readBattleFile, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { withValue } from "../../src/formats/house-rules/path.ts";
import { battlefield } from "../../src/games/colonial/campaign/rules/battlefield.ts";
import { meetingsOn } from "../../src/games/colonial/campaign/rules/meeting.ts";
import { campaign } from "../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { Journal } from "../../src/rules/journal/journal.ts";
import { bookFor } from "../../src/view/screens/armies/book.ts";
import { adoptHouseRules } from "../../src/view/screens/house-rules/bars.tsx";
import { HouseRulesEditor } from "../../src/view/screens/house-rules/editor.ts";
import { addEntry } from "../../src/view/screens/house-rules/edits.ts";
import { importSet } from "../../src/view/screens/house-rules/import-set.ts";
import {
  houseTables,
  keptRules,
  ruleSetsField,
  scenarioUnderHouseRules,
  underHouseRules,
} from "../../src/view/stores/house-rules.ts";
import { kitFault, squadTablesOf, withSquadTablesKept } from "../../src/view/stores/rules-for-troops.ts";
import { anyTables } from "../formats/made-up-rules.ts";
import { mapOf } from "../rules/campaign/map.ts";
import { sessionAt } from "./memory-host.ts";

/** Tables with a weapon of their own, which one troop type carries. */
function armed(tables, type, model) {
  const weapon = withValue(tables, ["weapons", "rocket"], { ...model, name: "Rocket tube" });
  return withValue(weapon, ["troops", type, "weapons"], ["rocket"]);
}
const SUDAN = {
  colonial: armed(colonial.tables, "private", colonial.tables.weapons.rifle),
  heroic: armed(heroic.tables, "archer", heroic.tables.weapons.bow),
};
const BOER = { colonial: withValue(colonial.tables, ["melee", "margin"], 3) };

async function sessionWith(chosen, journal, sudan = SUDAN) {
  const session = sessionAt(journal);
  const sets = [
    { id: "boer", name: "Boer", rules: BOER },
    { id: "sudan", name: "Sudan", rules: sudan },
  ];
  await ruleSetsField(session.host).set({ sets, chosen });
  return session;
}
const hostWith = async (...details) => (await sessionWith(...details)).host;
const namesOn = (host) => keptRules(host).sets.map(({ name }) => name);
const weaponsOn = ({ figures }) =>
  figures.flatMap(({ profile }) => profile.members.flatMap(({ troop }) => troop.profile.weapons));
const saved = (host, journal) =>
  readBattleFile(GAMES, writeBattleFile(withSquadTablesKept(host, journal))).journal;

describe("sets of house rules", () => {
  it("gain a file's rules under a free name, and never the same rules twice", async () => {
    const host = await hostWith("boer");
    await importSet(host, { name: "Boer", rules: { heroic: SUDAN.heroic } }, "file");
    await importSet(host, { rules: { colonial: SUDAN.colonial } }, "file");
    await importSet(host, { name: "Again", rules: { ...SUDAN, campaign: campaign.tables } }, "file");
    expect([namesOn(host), keptRules(host).chosen]).toEqual([["Boer", "Sudan", "Boer (2)", "file"], "sudan"]);
  });

  it("are not written over by an import while they cannot be read", async () => {
    const { host } = sessionAt();
    await host.worldStore.set("houseRules", { version: 9 });
    expect((await importSet(host, { rules: BOER }, "file")).fault.key).toBe("unreadable.newer");
    expect(host.worldStore.get("houseRules")).toEqual({ version: 9 });
  });

  it("give way to the default rules when the chosen one is deleted", async () => {
    const host = await hostWith("boer");
    await ruleSetsField(host).at("sets").item("boer").remove();
    expect([namesOn(host), houseTables(host, colonial)]).toEqual([["Sudan"], colonial.tables]);
  });

  it("do not give one id to two weapons", async () => {
    const host = await hostWith("boer");
    const editor = new HouseRulesEditor(host);
    await addEntry(editor.editing(editor.book(colonial)), ["weapons"], "Rocket", "bow");
    expect(Object.keys(houseTables(host, colonial).weapons).at(-1)).toBe("rocket-2");
  });
});

describe.each([
  [colonial, "private"],
  [heroic, "archer"],
])("an army of $id with a weapon of one set", (ruleset, type) => {
  const troop = ruleset.troops(SUDAN[ruleset.id])[type];

  it.each([null, "boer"])("is shown by that set while %s is chosen", async (chosen) => {
    const army = { ruleset: ruleset.id, squads: [{ members: [{ count: 1, troop }] }] };
    expect(bookFor(await hostWith(chosen), army).tables).toEqual(SUDAN[ruleset.id]);
  });

  it("is told what a battle lacks, and which set has it", async () => {
    const faultOn = (host, tables) => kitFault(host, ruleset, tables, [troop]);
    expect(ENGLISH.say(faultOn(await hostWith("boer"), ruleset.tables))).toMatch(/Rocket tube.*“Sudan”/);
    expect(ENGLISH.say(faultOn(sessionAt().host, ruleset.tables))).toMatch(/rocket\. No set/);
    expect(faultOn(sessionAt().host, SUDAN[ruleset.id])).toBeUndefined();
  });
});

describe("a campaign", () => {
  const meeting = mapOf(["........", "........"], { red: [["private"], 1, 0], blue: [["warrior"], 5, 1] });
  const withTroops = (map, troops) => ({
    ...map,
    figures: map.figures.map((banner) => ({
      ...banner,
      profile: { members: troops.map((troop) => ({ troop, tags: [] })) },
    })),
  });

  it("takes any house rules and squads in its file, to a host that has other rules", () =>
    fc.assert(
      fc.asyncProperty(
        anyTables(colonial),
        fc.array(fc.nat(), { maxLength: 4 }),
        fc.boolean(),
        async (any, picks, keepsTables) => {
          const rifle = { ...colonial.tables.weapons.rifle, scores: [5] };
          const tables = colonial.schemas.tables.safeParse(armed(any, "private", rifle)).data;
          fc.pre(tables !== undefined);
          const home = await hostWith("sudan", undefined, { colonial: tables });
          const types = Object.values(colonial.troops(tables)).filter(({ kind }) => kind !== "mount");
          const troops = [
            colonial.troops(tables).private,
            ...picks.map((pick) => types[pick % types.length]),
          ];
          const map = {
            ...withTroops(meeting, troops),
            tables: keepsTables ? houseTables(home, campaign) : campaign.tables,
          };

          const { battle } = saved(home, new Journal(campaign, map));
          const away = squadTablesOf(await hostWith("boer"), campaign, battle);
          const table = battlefield(battle, meetingsOn(battle)[0], away);
          expect([table.tables, [...colonial.flaws(table)]]).toEqual([tables, []]);
        },
      ),
      { seed: 28, numRuns: 20 },
    ));

  it("has squads of the chosen set's troop types, whether shipped or the GM's own", async () => {
    const host = await hostWith("sudan");
    for (const map of [
      scenarioUnderHouseRules(host, "veldtMap"),
      underHouseRules(host, GAMES.openScenario("veldtMap")),
    ]) {
      expect(map.tables.battles).toEqual(SUDAN.colonial);
      expect(weaponsOn(map)).toContain("rocket");
    }
  });

  it("does not adopt a set that lacks a weapon of its squads", async () => {
    const own = withValue(colonial.troops(SUDAN.colonial).private, ["profile", "skill"], 2);
    const map = { ...withTroops(meeting, [own]), tables: { ...campaign.tables, battles: SUDAN.colonial } };
    const session = await sessionWith("boer", new Journal(campaign, map));
    expect(ENGLISH.say(await adoptHouseRules(session, session.seat))).toContain("“rocket”");
  });

  it.each(["first", "second"])(
    "of the %s release plays by its host's rules, and is saved with them",
    async (release) => {
      const file = new URL(`../formats/${release}-release/campaign.json`, import.meta.url);
      const { journal } = readBattleFile(GAMES, readFileSync(file, "utf8"));
      const host = await hostWith("boer");
      expect(squadTablesOf(host, campaign, journal.battle)).toEqual(BOER.colonial);
      expect(saved(host, journal).battle).toEqual(
        withValue(journal.battle, ["tables", "battles"], BOER.colonial),
      );
    },
  );

  it("with no tables for its squads is not given ones that lack their weapons", () => {
    const map = withTroops(meeting, [colonial.troops(SUDAN.colonial).private]);
    expect(saved(sessionAt().host, new Journal(campaign, map)).battle.tables).toEqual(campaign.tables);
  });
});

it("an own scenario and its battle keep their house weapons on a host that has no house rules", async () => {
  const setUp = scenarioUnderHouseRules(await hostWith("sudan"), "patrol");
  const { host } = sessionAt();
  const { battle } = saved(host, new Journal(colonial, underHouseRules(host, setUp)));
  expect([battle.tables, [...colonial.flaws(battle)]]).toEqual([SUDAN.colonial, []]);
});
