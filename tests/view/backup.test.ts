import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { makeBackup } from "../../src/view/backup/make.ts";
import { planRestoring, restore } from "../../src/view/backup/restore.ts";
import { addArmy, libraryField } from "../../src/view/stores/armies.ts";
import { keptRules, ruleSetsField, withNewSet } from "../../src/view/stores/house-rules.ts";
import { keepProfiles, profileBook } from "../../src/view/stores/imported-profiles.ts";
import { ownScenariosField } from "../../src/view/stores/own-scenarios.ts";
import { png, photo } from "../formats/made-up.ts";
import { played } from "../formats/played.ts";
import { read, said } from "../formats/reading.ts";
import { MemoryDatabase, tableOn } from "./table-in-memory.ts";

const PATROL = GAMES.openScenario("patrol");
const TROOPS = Object.values(heroic.troops(heroic.tables));
const JOURNALS = [played("patrol", 8, 1), played("patrol", 8, 2), played("ford", 8)];
const courage = (passes) => ({ heroic: { ...heroic.tables, courage: { ...heroic.tables.courage, passes } } });
const listed = (name, move) => ({ name, stats: { move }, wargear: [], effects: [] });

/** What a GM may do in a year. `number` picks among variants, so that namesakes often differ. */
const DEEDS = {
  battle: (host, name, number) => {
    const { start, entries } = JOURNALS[number % 3];
    return host.keep({ ...start, name }, entries.slice(0, number));
  },
  playOn: (host, name, number) => host.seats[number % 2]?.send({ type: "note", text: name }),
  army: (host, name, number) => {
    const troop = { ...TROOPS[number], art: photo(name) };
    const squads = [{ name, members: [{ count: 3, troop }] }];
    return addArmy(host, { name, ruleset: "heroic", limit: 300, squads });
  },
  changeArmy: (host, _, number) =>
    libraryField(host)
      .at("armies")
      .items()[0]
      ?.at("limit")
      .set(number + 1),
  profile: (host, name, number) => {
    const profiles = libraryField(host).at("profiles");
    return profiles.add({
      id: `p${profiles.value.length}`,
      ruleset: "heroic",
      troop: { ...TROOPS[number], name },
    });
  },
  imported: (host, name, number) => keepProfiles(host, [listed(name, number)]),
  scenario: async (host, name, number) => {
    const source = await host.keepPicture(new File([png(number + 1, 2, null)], "map.png"));
    const scenarios = ownScenariosField(host);
    const battle = { ...PATROL, name, picture: { source, width: number + 1, height: 2 } };
    if (!scenarios.value.some((each) => each.battle.name === name))
      await scenarios.add({ id: `s${scenarios.value.length}`, battle });
  },
  rules: (host, name, number) =>
    ruleSetsField(host).update((sets) => withNewSet(host.words, sets, name, courage(number + 3))),
};
const deeds = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.constantFrom("Fen", "Moor"), fc.nat(5)),
  {
    maxLength: 14,
    size: "max",
  },
);

async function carryOut(host, list) {
  for (const [deed, name, number] of list) await DEEDS[deed](host, name, number);
  return host;
}

async function backupOf(host) {
  const { bytes, missingPictures } = await makeBackup(host, 1_800_000_000_000);
  expect(missingPictures).toBe(0);
  return (await read(bytes)).backup;
}

/** All that a host keeps, with each picture's bytes in place of its address. */
async function holdings(host) {
  const pictured = async ({ picture, ...battle }) => ({
    ...battle,
    picture: picture && [...(await (await fetch(await host.pictureUrl(picture.source))).bytes())],
  });
  const { armies, profiles } = libraryField(host).value;
  return {
    battles: host.seats.map(({ created, journal: { start, entries } }) => ({
      created,
      start,
      entries: [...entries],
    })),
    armies,
    profiles: profiles.map(({ troop }) => troop),
    imported: profileBook(host).all,
    scenarios: await Promise.all(ownScenariosField(host).value.map(({ battle }) => pictured(battle))),
    sets: keptRules(host).sets,
  };
}

const EVERY_DEED = Object.keys(DEEDS).map((deed, number) => [deed, "Fen", number % 6]);

describe("a backup", () => {
  test("brings everything to an empty browser, and a second restoring adds nothing", async () => {
    await fc.assert(
      fc.asyncProperty(deeds, async (list) => {
        const host = await carryOut(await tableOn(), list);
        const [backup, database] = [await backupOf(host), new MemoryDatabase()];
        expect(backup.warnings).toEqual([]);
        for (let tries = 0; tries < 2; tries++) {
          expect(await restore(await tableOn(database), backup)).toBeUndefined();
          expect(await holdings(await tableOn(database))).toEqual(await holdings(host));
        }
        expect(keptRules(await tableOn(database)).chosen).toBe(keptRules(host).chosen);
      }),
      { seed: 25, numRuns: 15, examples: [[EVERY_DEED]] },
    );
  });

  test("overwrites nothing that was done since, and is added only once", async () => {
    await fc.assert(
      fc.asyncProperty(deeds, deeds, fc.boolean(), async (before, since, isSameHost) => {
        const first = await carryOut(await tableOn(), before);
        const backup = await backupOf(first);
        const host = await carryOut(isSameHost ? first : await tableOn(), since);
        const [newer, { chosen, sets }] = [await holdings(host), keptRules(host)];
        expect(await restore(host, backup)).toBeUndefined();
        const restored = await holdings(host);
        for (const [kind, items] of Object.entries(newer))
          expect(restored[kind].slice(0, items.length)).toEqual(items);
        if (sets.length > 0) expect(keptRules(host).chosen).toBe(chosen);
        if (isSameHost) expect(restored.battles).toEqual(newer.battles);
        expect(planRestoring(host, backup).flatMap(({ added }) => added)).toEqual([]);
      }),
      { seed: 25, numRuns: 20 },
    );
  });

  test("puts what differs beside what is there, and says so", async () => {
    const host = await carryOut(await tableOn(), [
      ["army", "Fen", 0],
      ["imported", "Warden", 14],
      ["battle", "Ford", 5],
    ]);
    const backup = await backupOf(host);
    await carryOut(host, [
      ["changeArmy", "", 499],
      ["imported", "Warden", 10],
    ]);
    await host.discard(host.seats[0]);
    await DEEDS.battle(host, "Ford", 2);
    expect(said(planRestoring(host, backup).flatMap(({ notes }) => notes))).toEqual([
      "“Fen” differs from the one that is here, so both are kept.",
      "These imported profiles differ from yours, which are kept: Warden.",
      "“Ford” differs from the one that is here, so both are kept.",
    ]);
    await restore(host, backup);
    const { armies, imported, battles } = await holdings(host);
    expect(armies.map(({ name, limit }) => `${name} ${limit}`)).toEqual(["Fen 500", "Fen (2) 300"]);
    expect(imported).toEqual([listed("Warden", 10)]);
    expect(battles.map(({ entries }) => entries.length)).toEqual([2, 5]);
  });

  test("is restored whole at the second try, whichever write found the storage full", async () => {
    const host = await carryOut(await tableOn(), EVERY_DEED);
    const [backup, whole] = [await backupOf(host), new MemoryDatabase()];
    await restore(await tableOn(whole), backup);
    expect(whole.writes).toBe(7);
    for (let failing = 0; failing < whole.writes; failing++) {
      const database = Object.assign(new MemoryDatabase(), { isFull: (write) => write === failing });
      const other = await tableOn(database);
      expect(said([await restore(other, backup)])[0]).toMatch(/not all were restored.*storage is full/);
      expect(await restore(other, backup)).toBeUndefined();
      expect(await holdings(await tableOn(database))).toEqual(await holdings(host));
    }
  });

  test("holds a picture once, however many battles have it", async () => {
    const host = await carryOut(await tableOn(), [["scenario", "Fen", 1]]);
    const [{ battle }] = ownScenariosField(host).value;
    for (const name of ["One", "Two"]) await host.keep({ ...battle, name });
    const database = new MemoryDatabase();
    await restore(await tableOn(database), await backupOf(host));
    expect([...database.records.keys()].filter((key) => key.startsWith("picture/"))).toHaveLength(1);
  });

  test("opens after it was unpacked and packed again, and without a part that is damaged", async () => {
    const host = await carryOut(await tableOn(), [...EVERY_DEED, ["battle", "Moor", 4]]);
    const files = unzipSync((await makeBackup(host, 0)).bytes);
    const contents = JSON.parse(strFromU8(files["scaramuccia-backup.json"]));
    contents.stores.profiles.version = 99;
    files["scaramuccia-backup.json"] = strToU8(JSON.stringify(contents));
    files["battles/1.json"] = strToU8("{");
    const { backup } = await read(zipSync({ "my backup": files }));
    expect(backup.battles.map(({ journal }) => journal.battle.name)).toEqual(["Moor"]);
    expect([backup.armies.length, backup.pictures.size, backup.importedProfiles.length]).toEqual([1, 1, 0]);
    expect(said(backup.warnings)).toEqual([expect.stringContaining("JSON"), expect.stringContaining("99")]);
  });

  test("holds a damaged battle and a store from a newer version as they were found", async () => {
    const database = new MemoryDatabase();
    const { id } = await DEEDS.battle(await tableOn(database), "Fen", 5);
    database.records.delete(`entry/${id}/00000002`);
    database.records.set("shelf/scenarios", { version: 99, later: true });
    const host = await tableOn(database);
    const files = unzipSync((await makeBackup(host, 0)).bytes);
    expect(JSON.parse(strFromU8(files["damaged/1.json"])).entries.map(({ number }) => number)).toEqual([
      1, 2, 4, 5,
    ]);
    expect(strFromU8(files["scaramuccia-backup.json"])).toContain('{"version":99,"later":true}');
    expect((await backupOf(host)).battles.map(({ journal }) => journal.entries.length)).toEqual([2]);
  });

  test("of a player holds only their armies and profiles, and a player restores nothing else", async () => {
    const host = await carryOut(await tableOn(), EVERY_DEED);
    const gms = await backupOf(host);
    const player = Object.assign(host, { isGm: false });
    await DEEDS.army(player, "Mine", 0);
    expect(await backupOf(player)).toMatchObject({
      armies: [{ name: "Mine" }],
      battles: [],
      scenarios: [],
      importedProfiles: [],
      houseRules: { sets: [] },
    });
    const other = Object.assign(await tableOn(), { isGm: false });
    const adding = planRestoring(other, gms).filter(({ added }) => added.length > 0);
    expect(adding.map(({ kind }) => kind)).toEqual(["armies", "profiles"]);
    expect(planRestoring(other, gms).filter(({ fault }) => fault?.key === "refusal.gmOnly")).toHaveLength(4);
  });

  test("keeps the profiles that Foundry holds as Actors", async () => {
    const profiles = { list: ({ id }) => (id === "heroic" ? Array(501).fill(TROOPS[0]) : []) };
    const host = Object.assign(await tableOn(), { profiles, games: GAMES });
    const backup = await backupOf(host);
    expect(backup.profiles).toHaveLength(501);
    expect(planRestoring(host, backup)).toMatchObject([{ kind: "profiles", added: [] }]);
  });
});
