import { describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/cli/english.ts";
import { readHouseRulesFile } from "../../src/formats/house-rules/file.ts";
import { houseRulesIn, tablesUnder, writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import type { Unreadable } from "../../src/formats/unreadable.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import type { Tables } from "../../src/games/colonial/rules/tables.ts";
import { GAMES } from "../../src/games/index.ts";

const GATLING = { name: "Gatling", kind: "firearm", scores: [2, 3, 4], shots: 20, reload: 12, wound: 0 };

function file(set: Record<string, unknown>, remove: string[] = []) {
  const changes = Object.entries(set).map(([path, value]) => ({ path, value }));
  return { format: "scaramuccia-house-rules", version: 1, rulesets: { colonial: { set: changes, remove } } };
}

const rewritten = (json: unknown) => JSON.parse(writeHouseRulesFile(GAMES, houseRulesIn(GAMES, json).rules));

function complaintAbout(json: unknown) {
  try {
    houseRulesIn(GAMES, json);
    return "accepted";
  } catch (error) {
    return ENGLISH.say((error as Unreadable).phrase);
  }
}

describe("a file of house rules", () => {
  const club = file({ "fire.modifiers.aimed": 3, "weapons.gatling": GATLING }, ["weapons.bow"]);

  it("is read from between a chat's backticks, and an empty one is called empty", () => {
    const fenced = Buffer.from("```json\n" + JSON.stringify(club) + "\n```\n");
    expect(readHouseRulesFile(GAMES, fenced)).toEqual(houseRulesIn(GAMES, club));
    expect(() => readHouseRulesFile(GAMES, Buffer.from(" \n"))).toThrow(/^empty/);
  });

  it("changes, adds and removes what it names, and nothing else", () => {
    const expected = structuredClone(colonial.tables);
    expected.fire.modifiers.aimed = 3;
    Object.assign(expected.weapons, { gatling: GATLING });
    delete expected.weapons.bow;
    expect(tablesUnder(houseRulesIn(GAMES, club).rules, colonial)).toEqual(expected);
    expect(colonial.tables.fire.modifiers.aimed).toBe(2);
  });

  it("is written back as only its differences from the defaults", () => {
    expect(rewritten(club)).toEqual({ ...club, version: 2 });
    expect(rewritten(file({ "fire.modifiers.aimed": 2 }))).toEqual({
      ...club,
      version: 2,
      rulesets: {},
    });
  });

  it.each([
    ["Citta\u0300", "Città"],
    ["Nile\n1884\0", "Nile 1884"],
    [" ", undefined],
    [null, undefined],
  ])("that is named %j has the name %j", (name, read) => {
    expect(houseRulesIn(GAMES, { ...club, name }).name).toBe(read);
  });

  it("may not give a map other colonial tables than its own", () => {
    const rulesets = { campaign: { set: [{ path: "battles", value: colonial.tables }] } };
    expect(complaintAbout({ ...club, rulesets })).toContain("“battles”: the tables have no such value");
  });

  it("is read as Windows saves it", () => {
    const text = `\uFEFF${writeHouseRulesFile(GAMES, houseRulesIn(GAMES, club).rules).replaceAll("\n", "\r\n")}`;
    const tables = tablesUnder(
      readHouseRulesFile(GAMES, Buffer.from(text, "utf16le")).rules,
      colonial,
    ) as Tables;
    expect(tables.weapons.gatling).toEqual(GATLING);
  });

  it.each([
    ["bases.foot", 0, "“bases.foot”: it must be at least 0.5"],
    ["melee.margin", 11, "“melee.margin”: it must be at most 10"],
    ["melee.margin", 1.5, "“melee.margin”: it must be a whole number"],
    ["melee.margin", "two", "“melee.margin”: it must be a number"],
    ["melee.margin", null, "“melee.margin”: it needs a value"],
    ["animals.reach", 0, "“animals.reach”: it must be more than 0"],
    ["orders.die", "d8", "“orders.die”: it must be one of: d6, d10, average"],
    ["fire.bands", [10, 10, 40, 80], "“fire.bands”: each must be greater than the one before"],
    ["wounds.lightUpTo", 3, "“wounds.lightUpTo”: it must not be below “wounds.seriousUpTo”"],
    ["fire.modifiers.aimd", 3, "“fire.modifiers.aimd”: the tables have no such value"],
    ["weapons.constructor.shots", 3, "“weapons.constructor.shots”: the tables have no such value"],
    ["weapons.__proto__", GATLING, "“weapons.__proto__”: the tables have no such value"],
    ["weapons.gun", { ...GATLING, scores: [] }, "“weapons.gun.scores”: the list needs at least 1"],
  ])("refuses %s = %j by name", (path, value, message) => {
    expect(complaintAbout(file({ [path]: value }))).toBe(`House rules (Colonial), ${message}.`);
  });

  it("may not remove what a troop type carries, what the rules need, or what is not there", () => {
    expect(complaintAbout(file({}, ["weapons.rifle"]))).toContain(
      "“troops.private.weapons”: it names “rifle”",
    );
    expect(complaintAbout(file({}, ["melee.margin"]))).toContain("“melee.margin”: it needs a value");
    expect(complaintAbout(file({}, ["weapons.rifel"]))).toContain("“weapons.rifel”: the tables have no such");
  });

  it("is told apart from other files, from newer ones and from those for other rulesets", () => {
    expect(complaintAbout({ version: 1 })).toBe("This is not a file of house rules.");
    expect(complaintAbout({ ...club, version: 3 })).toContain("A newer Scaramuccia");
    expect(complaintAbout({ ...club, rulesets: { naval: {} } })).toContain("“naval”");
  });
});
