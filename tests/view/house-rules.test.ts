import { describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/cli/english.ts";
import { valueAt, withValue } from "../../src/formats/house-rules/path.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { PAINTER } from "../../src/games/painter.ts";
import { underTables } from "../../src/rules/ruleset/change-tables.ts";
import {
  addEntry,
  addRow,
  enter,
  pick,
  remove,
  reset,
  tick,
} from "../../src/view/screens/house-rules/edits.ts";
import { houseTables, keepRules, keptRules, underHouseRules } from "../../src/view/stores/house-rules.ts";
import { fieldsOf } from "../../src/view/tables/field.ts";
import { Rulebook } from "../../src/view/tables/rulebook.ts";

/** The book after each edit in turn, or the message with which one was refused. */
function after(ruleset, ...edits) {
  let book = new Rulebook(ENGLISH, ruleset, ruleset.tables, PAINTER.arts);
  for (const [edit, path, ...details] of edits) {
    const judged = edit(book, path.split("."), ...details);
    if (judged.invalid) return book.explain(judged.invalid);
    book = new Rulebook(ENGLISH, ruleset, judged.tables, PAINTER.arts);
  }
  return book.tables;
}

describe("editing the tables", () => {
  it.each(["2,75", "2.75", " 2,75 "])("reads %j as the same number", (typed) => {
    expect(after(colonial, [enter, "bases.foot", typed]).bases.foot).toBe(2.75);
  });

  it.each(["12,5 25 50 100", "12.5, 25, 50, 100", "12,5 / 25 / 50 / 100"])(
    "reads %j as four bands",
    (typed) => {
      expect(after(colonial, [enter, "fire.bands", typed]).fire.bands).toEqual([12.5, 25, 50, 100]);
    },
  );

  it.each([
    [colonial, "bases.foot", "32 mm", 3.2],
    [colonial, "movement.controlZone", '1"', 2.54],
    [colonial, "movement.rates.regular.walk.difficult", "3 in", 7.62],
    [colonial, "troops.private.speed", "-1 in", -2.54],
    [colonial, "fire.bands", '5 in, 10" 50  cm / 1 m', [12.7, 25.4, 50, 100]],
    [heroic, "weapons.bow.range", "2 ft", 60.96],
    [heroic, "falls.hitEvery", "0,03 m", 3],
  ])("takes a length in any unit: %#", (ruleset, path, typed, length) => {
    expect(valueAt(after(ruleset, [enter, path, typed]), path.split("."))).toEqual(length);
  });

  it.each([colonial, heroic])(
    "knows as lengths all of $id's values that are labelled in centimetres",
    (ruleset) => {
      const book = new Rulebook(ENGLISH, ruleset, ruleset.tables, PAINTER.arts);
      const numbersIn = (path) =>
        book.field(path).kind === "number"
          ? [path]
          : Object.keys(fieldsOf(book.field(path), book.value(path))).flatMap((key) =>
              numbersIn([...path, key]),
            );
      const inCm = numbersIn([]).filter((path) => /\(cm\)$/.test(book.label(path)));
      expect(inCm.length).toBeGreaterThan(10);
      expect(inCm.filter((path) => !book.field(path).isLength)).toEqual([]);
    },
  );

  it.each([
    ["bases.foot", "2,5,1", "Bases › On foot (cm): it must be a length, such as 15, 150 mm or 6 in"],
    ["wounds.lightUpTo", "2 in", "Wounds › Light wound up to: it must be a number"],
    ["bases.foot", "", "Bases › On foot (cm): it needs a value"],
    ["wounds.lightUpTo", "2", "Wounds › Light wound up to: it must not be below “Serious wound up to”"],
    ["weapons.bow.scores.1", "", "Weapons › Bow › Score to hit › Hit to 20 cm: it needs a value"],
    ["weapons.bow.scores.1", "4", "Weapons › Bow › Score to hit: a longer shot must not be easier"],
  ])("refuses %s = %j by its label", (path, typed, message) => {
    expect(after(colonial, [enter, path, typed])).toBe(`Not changed. ${message}.`);
  });

  it("takes an empty box for no limit, no effect or a shorter range", () => {
    const { weapons } = after(
      colonial,
      [enter, "weapons.javelin.shots", ""],
      [enter, "weapons.bow.scores.2", ""],
    );
    expect([weapons.javelin.shots, weapons.bow.scores]).toEqual([null, [5, 6]]);
    expect(after(heroic, [enter, "gear.twoHanded.duel", ""]).gear.twoHanded).not.toHaveProperty("duel");
  });

  it("adds a weapon as a copy, which a troop type can then carry and which cannot then be removed", () => {
    const edits = [
      [addEntry, "weapons", "Fucile d'élite", "rifle"],
      [tick, "troops.mahout.weapons", "fucile-d-elite", true],
    ];
    const tables = after(colonial, ...edits);
    expect(tables.weapons["fucile-d-elite"]).toEqual({ ...tables.weapons.rifle, name: "Fucile d'élite" });
    expect(colonial.troops(tables).mahout.profile.weapons).toEqual(["fucile-d-elite"]);
    expect(after(colonial, ...edits, [remove, "weapons.fucile-d-elite"])).toMatch(
      /Mahout › Weapons.*Fucile d'élite/,
    );
  });

  it("gives each new entry an id of its own, and refuses a name that is taken", () => {
    const { weapons } = after(
      colonial,
      ...["Rifle", "弓", "constructor"].map((name) => [addEntry, "weapons", name, "bow"]),
    );
    expect(Object.keys(weapons).slice(-3)).toEqual(["rifle-2", "entry", "constructor-2"]);
    expect(after(colonial, [addEntry, "weapons", "bow", "rifle"])).toContain("already one called “bow”");
  });

  it("keeps a crew's order and its twins", () => {
    const { troops } = after(
      colonial,
      [pick, "troops.elephant.crew", 3, "guard"],
      [pick, "troops.elephant.crew", 0, ""],
    );
    expect(troops.elephant.crew).toEqual(["guard", "guard", "guard"]);
  });

  it("gives a power the fields of its new effect, and its own back on a reset", () => {
    const change = [enter, "powers.blast.effect", "hold"];
    const { amount: _, ...kept } = heroic.tables.powers.blast;
    expect(after(heroic, change).powers.blast).toEqual({ ...kept, effect: "hold", duration: "turn" });
    expect(after(heroic, change, [reset, "powers.blast.effect"])).toEqual(heroic.tables);
  });

  it("adds and removes the rows of a chart", () => {
    const { wounding } = after(heroic, [addRow, "wounding.chart"], [remove, "wounding.chart.0"]);
    expect(wounding.chart.map(({ upTo }) => upTo)).toEqual([0, 2, 4, 5, 6, 7, 8]);
  });

  it("resets one table and leaves the others", () => {
    const tables = after(colonial, [remove, "weapons.bow"], [enter, "melee.margin", "3"], [reset, "weapons"]);
    expect([tables.weapons, tables.melee.margin]).toEqual([colonial.tables.weapons, 3]);
  });
});

describe("the house rules in the world store", () => {
  const hostWith = (stored) => ({
    games: GAMES,
    worldStore: { get: () => stored, set: (_, value) => void (stored = value) },
  });
  const bigBases = withValue(colonial.tables, ["bases"], { foot: 2, mounted: 5, elephant: 8 });

  it("reach a saved set-up that has the default tables, but not one with its own", async () => {
    const host = hostWith(undefined);
    await keepRules(host, { colonial: bigBases });
    expect(underHouseRules(host, GAMES.openScenario("patrol")).tables).toEqual(bigBases);
    const own = withValue(colonial.tables, ["melee", "margin"], 3);
    expect(underHouseRules(host, GAMES.openScenario("patrol", own)).tables).toEqual(own);
  });

  it("give way to the defaults, with the reason, if a newer version stored them", () => {
    const host = hostWith({ format: "scaramuccia-house-rules", version: 9 });
    expect(houseTables(host, colonial)).toBe(colonial.tables);
    expect(keptRules(host).fault.key).toBe("unreadable.newer");
  });

  it("change the bases and arms of a set-up's figures, but not a profile set by hand", () => {
    const veldt = GAMES.openScenario("veldt");
    const [custom, plain] = veldt.figures.filter(({ name }) => name === "@colonial.troop.private");
    const figures = veldt.figures.map((each) =>
      each === custom ? withValue(each, ["profile", "shield"], true) : each,
    );
    const tables = withValue(bigBases, ["troops", "private", "weapons"], ["musket"]);
    const changed = underTables(colonial, { ...veldt, figures }, tables).figures;
    expect(changed.find(({ id }) => id === plain.id)).toMatchObject({
      base: 2,
      profile: { weapons: ["musket"] },
    });
    expect(changed.find(({ id }) => id === custom.id).profile.weapons).toEqual(["rifle"]);
    expect(changed.find(({ name }) => name === "@colonial.troop.lancer")).toMatchObject({
      base: 5,
      ownBase: 2,
    });
  });
});
