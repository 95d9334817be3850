import { describe, expect, it } from "vitest";
import { ENGLISH } from "../../src/cli/english.ts";
import { valueAt, withValue } from "../../src/formats/house-rules/path.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { PAINTER } from "../../src/games/painter.ts";
import { underTables } from "../../src/rules/ruleset/change-tables.ts";
import { readNumber, readNumbers } from "../../src/view/form/faults.ts";
import { adoptHouseRules } from "../../src/view/screens/house-rules/bars.tsx";
import { HouseRulesEditor } from "../../src/view/screens/house-rules/editor.ts";
import {
  addEntry,
  addRow,
  fieldAt,
  pick,
  remove,
  reset,
  tick,
} from "../../src/view/screens/house-rules/edits.ts";
import { houseTables, keptRules, ruleSetsField, underHouseRules } from "../../src/view/stores/house-rules.ts";
import { Rulebook } from "../../src/view/tables/rulebook.ts";
import { Game } from "../rules/game.ts";
import { sessionAt } from "./memory-host.ts";

/** The tables as a window has them when it is rendered. */
const shownBy = (editor, ruleset) => editor.editing(editor.book(ruleset));

/** Does what a cell's control does with a text. */
function enter(editing, path, text) {
  const field = fieldAt(editing, path);
  const read = { number: readNumber, list: readNumbers }[editing.book.shape(path).kind];
  const reading = read?.(field.schema, text) ?? { value: text };
  return reading.fault ?? field.enter(reading.value);
}

/** The stored tables after each edit in turn, or the message with which one was refused. */
async function after(ruleset, ...edits) {
  const { host } = sessionAt();
  const editor = new HouseRulesEditor(host);
  for (const [edit, path, ...details] of edits) {
    const refusal = await edit(shownBy(editor, ruleset), path.split("."), ...details);
    if (refusal) return ENGLISH.say(refusal);
  }
  return houseTables(host, ruleset);
}

describe("editing the tables", () => {
  it.each(["2,75", "2.75", " 2,75 "])("reads %j as the same number", async (typed) => {
    expect((await after(colonial, [enter, "bases.foot", typed])).bases.foot).toBe(2.75);
  });

  it.each(["12,5 25 50 100", "12.5, 25, 50, 100", "12,5 / 25 / 50 / 100"])(
    "reads %j as four bands",
    async (typed) => {
      expect((await after(colonial, [enter, "fire.bands", typed])).fire.bands).toEqual([12.5, 25, 50, 100]);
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
  ])("takes a length in any unit: %#", async (ruleset, path, typed, length) => {
    expect(valueAt(await after(ruleset, [enter, path, typed]), path.split("."))).toEqual(length);
  });

  it.each([colonial, heroic])(
    "knows as lengths all of $id's values that are labelled in centimetres",
    (ruleset) => {
      const book = new Rulebook(ENGLISH, ruleset, ruleset.tables, PAINTER.arts);
      const numbersIn = (path) =>
        book.shape(path).kind === "number" ? [path] : book.parts(path).flatMap(numbersIn);
      const inCm = numbersIn([]).filter((path) => /\(cm\)$/.test(book.label(path)));
      expect(inCm.length).toBeGreaterThan(10);
      expect(inCm.filter((path) => !book.shape(path).isLength)).toEqual([]);
    },
  );

  it.each([
    ["bases.foot", "2,5,1", "Type a length. It is in centimetres unless you add mm, m, in or ft."],
    ["wounds.lightUpTo", "2 in", "Type a whole number."],
    ["bases.foot", "", "This cannot be left empty."],
    ["fire.bands", "10 twenty", "Type a length. It is in centimetres unless you add mm, m, in or ft."],
    ["melee.margin", "11", "The most is 10."],
  ])("refuses %s = %j as any form does", async (path, typed, message) => {
    expect(await after(colonial, [enter, path, typed])).toBe(message);
  });

  it.each([
    ["wounds.lightUpTo", "2", "Wounds › Light wound up to: it must not be below “Serious wound up to”"],
    ["weapons.bow.scores.1", "", "Weapons › Bow › Score to hit › Hit to 20 cm: it needs a value"],
    ["weapons.bow.scores.1", "4", "Weapons › Bow › Score to hit: a longer shot must not be easier"],
  ])("refuses %s = %j by its label", async (path, typed, message) => {
    expect(await after(colonial, [enter, path, typed])).toBe(`Not changed. ${message}.`);
  });

  it("takes an empty box for no limit, no effect or a shorter range", async () => {
    const { weapons } = await after(
      colonial,
      [enter, "weapons.javelin.shots", ""],
      [enter, "weapons.bow.scores.2", ""],
    );
    expect([weapons.javelin.shots, weapons.bow.scores]).toEqual([null, [5, 6]]);
    expect((await after(heroic, [enter, "gear.twoHanded.duel", ""])).gear.twoHanded).not.toHaveProperty(
      "duel",
    );
  });

  it("adds a weapon as a copy, which a troop type can then carry and which cannot then be removed", async () => {
    const edits = [
      [addEntry, "weapons", "Fucile d'élite", "rifle"],
      [tick, "troops.mahout.weapons", "fucile-d-elite", true],
    ];
    const tables = await after(colonial, ...edits);
    expect(tables.weapons["fucile-d-elite"]).toEqual({ ...tables.weapons.rifle, name: "Fucile d'élite" });
    expect(colonial.troops(tables).mahout.profile.weapons).toEqual(["fucile-d-elite"]);
    expect(await after(colonial, ...edits, [remove, "weapons.fucile-d-elite"])).toMatch(
      /Mahout › Weapons.*Fucile d'élite/,
    );
  });

  it("gives each new entry an id of its own, and refuses a name that is taken", async () => {
    const { weapons } = await after(
      colonial,
      ...["Rifle", "弓", "constructor"].map((name) => [addEntry, "weapons", name, "bow"]),
    );
    expect(Object.keys(weapons).slice(-3)).toEqual(["rifle-2", "entry", "constructor-2"]);
    expect(await after(colonial, [addEntry, "weapons", "bow", "rifle"])).toContain(
      "already one called “bow”",
    );
  });

  it("keeps a crew's order and its twins", async () => {
    const { troops } = await after(
      colonial,
      [pick, "troops.elephant.crew", 3, "guard"],
      [pick, "troops.elephant.crew", 0, ""],
    );
    expect(troops.elephant.crew).toEqual(["guard", "guard", "guard"]);
  });

  it("gives a power the fields of its new effect, and its own back on a reset", async () => {
    const change = [enter, "powers.blast.effect", "hold"];
    const { amount: _, ...kept } = heroic.tables.powers.blast;
    expect((await after(heroic, change)).powers.blast).toEqual({ ...kept, effect: "hold", duration: "turn" });
    expect(await after(heroic, change, [reset, "powers.blast.effect"])).toEqual(heroic.tables);
  });

  it("adds and removes the rows of a chart", async () => {
    const { wounding } = await after(heroic, [addRow, "wounding.chart"], [remove, "wounding.chart.0"]);
    expect(wounding.chart.map(({ upTo }) => upTo)).toEqual([0, 2, 4, 5, 6, 7, 8]);
  });

  it("resets one table and leaves the others", async () => {
    const tables = await after(
      colonial,
      [remove, "weapons.bow"],
      [enter, "melee.margin", "3"],
      [reset, "weapons"],
    );
    expect([tables.weapons, tables.melee.margin]).toEqual([colonial.tables.weapons, 3]);
  });
});

describe("changes that cross", () => {
  const [MARGIN, AIMED] = [
    ["melee", "margin"],
    ["fire", "modifiers", "aimed"],
  ];
  const both = (host) => [MARGIN, AIMED].map((path) => valueAt(houseTables(host, colonial), path));

  it("are all kept when two windows make them from the same tables", async () => {
    const { host } = sessionAt();
    const [one, other] = [1, 2].map(() => shownBy(new HouseRulesEditor(host), colonial));
    await Promise.all([enter(one, MARGIN, "3"), enter(other, AIMED, "4")]);
    expect(both(host)).toEqual([3, 4]);
  });

  it("are undone only by the window that made them, even while they are being stored", async () => {
    const { host } = sessionAt();
    const [one, other] = [1, 2].map(() => new HouseRulesEditor(host));
    await Promise.all([
      enter(shownBy(one, colonial), MARGIN, "3"),
      enter(shownBy(other, colonial), AIMED, "4"),
      one.undo(),
    ]);
    expect(both(host)).toEqual([colonial.tables.melee.margin, 4]);
  });

  it("reach the row that was shown, after the row above it is removed", async () => {
    const { host } = sessionAt();
    const shown = shownBy(new HouseRulesEditor(host), heroic);
    await remove(shown, ["wounding", "chart", "0"]);
    await enter(shown, ["wounding", "chart", "1", "scores"], "2");
    const [, second, ...rest] = heroic.tables.wounding.chart;
    expect(houseTables(host, heroic).wounding.chart).toEqual([{ ...second, scores: [2] }, ...rest]);
  });

  it("do not bring back an entry that has been removed", async () => {
    const shown = shownBy(new HouseRulesEditor(sessionAt().host), colonial);
    await remove(shown, ["weapons", "bow"]);
    expect((await enter(shown, ["weapons", "bow", "wound"], "1")).key).toBe("form.gone");
  });
});

it("gives a set-up the house rules by an `edit`", async () => {
  const session = sessionAt(new Game(colonial, GAMES.openScenario("patrol")).journal);
  await enter(shownBy(new HouseRulesEditor(session.host), colonial), ["bases", "foot"], "2");
  expect(await adoptHouseRules(session, session.seat)).toBeUndefined();
  const { battle, entries } = session.seat.journal;
  expect(entries.map(({ command }) => command.type)).toEqual(["edit"]);
  expect([battle.tables.bases.foot, battle.figures[0].base]).toEqual([2, 2]);
});

describe("the house rules in the world store", () => {
  const hostWith = (stored) => ({
    games: GAMES,
    worldStore: { get: () => stored },
  });
  const bigBases = withValue(colonial.tables, ["bases"], { foot: 2, mounted: 5, elephant: 8 });

  it("reach a saved set-up that has the default tables, but not one with its own", async () => {
    const { host } = sessionAt();
    await ruleSetsField(host).set({
      sets: [{ id: "big", name: "Big", rules: { colonial: bigBases } }],
      chosen: "big",
    });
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
