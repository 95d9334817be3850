import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLibrary } from "../../src/formats/armies/library.ts";
import { GAMES } from "../../src/games/index.ts";
import { bookFor } from "../../src/view/screens/armies/book.ts";
import { reminder } from "../../src/rules/special/special-rule.ts";
import { rosterOf } from "../../src/view/screens/armies/roster.ts";
import { addArmy, libraryField } from "../../src/view/stores/armies.ts";
import { importedProfilesField, keepProfiles, profileBook } from "../../src/view/stores/imported-profiles.ts";
import { sessionAt } from "./memory-host.ts";

const { stored: FROZEN } = JSON.parse(
  readFileSync(new URL("../formats/frozen/armies.v1.json", import.meta.url), "utf8"),
);
const [OLD] = FROZEN.armies;
const [FEN] = readLibrary(GAMES, FROZEN).armies;
const [ROW] = OLD.squads[0].members;
const VERSION_1 = {
  version: 1,
  armies: [OLD, { ...OLD, name: "Moor", squads: [{ name: "", members: [ROW, { ...ROW, count: 7 }] }] }],
  profiles: [{ ruleset: "heroic", troop: ROW.troop }],
};

function hostWith(armies) {
  const { host } = sessionAt();
  host.worldStore.values.armies = armies;
  return host;
}

const idsIn = ({ armies, profiles }) =>
  [
    ...armies,
    ...armies.flatMap(({ squads }) => [...squads, ...squads.flatMap(({ members }) => members)]),
    ...profiles,
  ].map(({ id }) => id);

describe("the army library", () => {
  test("version 1 opens whole, with ids that all differ and are the same at every read", () => {
    const library = readLibrary(GAMES, VERSION_1);
    const { terrifying: _, ...profile } = ROW.troop.profile;
    const troop = { ...ROW.troop, profile, rules: [{ ...ROW.troop.rules[0], when: [] }] };
    const squadsOf = (...counts) => [{ members: counts.map((count) => ({ count, troop })) }];
    expect(library).toMatchObject({
      armies: [
        { name: "Fen", squads: squadsOf(4) },
        { name: "Moor", squads: squadsOf(4, 7) },
      ],
      profiles: [{ ruleset: "heroic", troop }],
    });
    expect(new Set(idsIn(library)).size).toBe(8);
    expect(readLibrary(GAMES, structuredClone(VERSION_1))).toEqual(library);
  });

  test("a row that was shown before the first write is still found after it", async () => {
    const host = hostWith(VERSION_1);
    const [fen, moor] = libraryField(host).at("armies").items();
    const [first, second] = moor.at("squads").items()[0].at("members").items();
    await Promise.all([fen.remove(), first.remove(), second.at("count").set(9)]);
    expect(host.worldStore.values.armies).toMatchObject({
      version: 4,
      armies: [{ name: "Moor", squads: [{ members: [{ count: 9 }] }] }],
    });
  });

  test("the id of a deleted army is not used again", async () => {
    const host = hostWith(VERSION_1);
    const moor = libraryField(host).at("armies").items()[1];
    await moor.remove();
    await addArmy(host, { ...FEN, name: "Moor" });
    expect(await moor.at("limit").set(1)).toMatchObject({ key: "form.gone" });
  });

  test("armies that are added at once get names of their own", async () => {
    const host = hostWith(VERSION_1);
    const added = await Promise.all(["Fen", "Fen", ""].map((name) => addArmy(host, { ...FEN, name })));
    expect(added.map(({ name }) => name)).toEqual(["Fen (2)", "Fen (3)", "Army 5"]);
  });

  test.each([
    [{ version: 5 }, "newer"],
    [{ version: 1, armies: [null], profiles: 5 }, "badField"],
  ])("%j is refused", (stored, code) => {
    expect(() => libraryField(hostWith(stored))).toThrow(code);
  });

  test("a roster gives no class of troops to a horse", () => {
    const { host } = sessionAt();
    const { ruleset } = host.games.all.find((game) => game.ruleset.id === "colonial");
    const members = [{ count: 1, troop: ruleset.troops(ruleset.tables).lancer }];
    const army = { ...FEN, ruleset: "colonial", squads: [{ name: "Troop", members }] };
    expect(rosterOf(army, bookFor(host, army), host.painter).match(/(ir)?regulars/gi)).toEqual(["Regulars"]);
  });

  test("a roster has the rules and the kit that the army uses, and no others", () => {
    const { host } = sessionAt();
    const roster = rosterOf(FEN, bookFor(host, FEN), host.painter);
    expect(roster).toContain("36 points · 4 figures · Points limit: 300");
    expect(roster).toContain("Poison.");
    expect(roster).toMatch(/sc-sheet-tables[^]*Bow/);
    expect(roster).not.toMatch(/Crossbow|Banner/);
  });

  test("a roster gives a mount and a crew with their own numbers and rules", () => {
    const { host } = sessionAt();
    const { troop } = FEN.squads[0].members[0];
    const other = (name, move) => ({
      ...troop,
      name,
      profile: { ...troop.profile, move },
      rules: [reminder("Shy")],
    });
    const members = [
      { count: 1, troop: { ...troop, mount: other("Biscuit", 37), crew: [other("Boy", 11)] } },
    ];
    const roster = rosterOf({ ...FEN, squads: [{ name: "", members }] }, bookFor(host, FEN), host.painter);
    expect(roster).toMatch(/Mount: Biscuit<.*Move \(cm\) 37 .*Shy/);
    expect(roster).toMatch(/Crew: Boy<.*Move \(cm\) 11 .*Shy/);
  });

  test("a roster lists kit that no rules have by its id", () => {
    const { host } = sessionAt();
    const { troop } = FEN.squads[0].members[0];
    const members = [{ count: 1, troop: { ...troop, profile: { ...troop.profile, weapons: ["harpoon"] } } }];
    expect(rosterOf({ ...FEN, squads: [{ name: "", members }] }, bookFor(host, FEN), host.painter)).toContain(
      "harpoon",
    );
  });

  test("a roster explains the rules of the kit that the army carries", () => {
    const { host } = sessionAt();
    const members = [
      { count: 1, troop: GAMES.get("heroic").ruleset.troops(bookFor(host, FEN).tables).bannerman },
    ];
    const roster = rosterOf({ ...FEN, squads: [{ name: "", members }] }, bookFor(host, FEN), host.painter);
    expect(roster).toMatch(/Banner: If its bearer .* within 8 cm/);
  });
});

test("an imported profile is changed by its name, whatever was added or removed since it was shown", async () => {
  const { host } = sessionAt();
  const listed = (name, fight) => ({ name, stats: { fight }, wargear: [], effects: [] });
  await keepProfiles(host, [listed("Warden", 3), listed("Reeve", 4)]);
  const [warden, reeve] = importedProfilesField(host).items();
  await Promise.all([
    warden.remove(),
    keepProfiles(host, [listed("Thane", 6)]),
    reeve.at("stats").at("fight").set(5),
  ]);
  expect(profileBook(host).all).toEqual([listed("Reeve", 5), listed("Thane", 6)]);
});
