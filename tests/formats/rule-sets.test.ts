import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readHouseRulesFile } from "../../src/formats/house-rules/file.ts";
import { tablesUnder, writeHouseRulesFile } from "../../src/formats/house-rules/house-rules.ts";
import { chosenSet, readRuleSets, writeRuleSets } from "../../src/formats/house-rules/sets.ts";
import { GAMES } from "../../src/games/index.ts";
import { HouseRulesEditor } from "../../src/view/screens/house-rules/editor.ts";
import { keptRules, ruleSetsField } from "../../src/view/stores/house-rules.ts";
import { sessionAt } from "../view/memory-host.ts";
import { anyName, anyRules } from "./made-up-rules.ts";

const anySets = fc
  .array(fc.record({ name: anyName, rules: anyRules }), { minLength: 2, maxLength: 3 })
  .map((sets) => sets.map((set, place) => ({ id: `set-${place}`, ...set })));

const whole = ({ rules, ...set }) => ({
  ...set,
  rules: Object.fromEntries(GAMES.rulesets.map((each) => [each.id, tablesUnder(rules, each)])),
});
const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe("any sets of house rules", () => {
  it("come back the same from the store", () => {
    fc.assert(
      fc.property(anySets, fc.constantFrom(null, "set-0", "set-1"), (sets, chosen) => {
        const read = readRuleSets(GAMES, throughJson(writeRuleSets(GAMES, { sets, chosen })));
        expect({ ...read, sets: read.sets.map(whole) }).toEqual({ sets, chosen });
      }),
      { seed: 25, numRuns: 25 },
    );
  });

  it("come back the same from a file, each with its name", () => {
    fc.assert(
      fc.property(anyName, anyRules, (name, rules) => {
        const bytes = Buffer.from(writeHouseRulesFile(GAMES, rules, name));
        expect(whole(readHouseRulesFile(GAMES, bytes))).toEqual({ name, rules });
      }),
      { seed: 26, numRuns: 40 },
    );
  });

  it("stay as they are when another is changed, even one that is no longer chosen", () =>
    fc.assert(
      fc.asyncProperty(anySets, anyRules, async ([first, ...others], rules) => {
        const { host } = sessionAt();
        await ruleSetsField(host).set({ sets: [first, ...others], chosen: first.id });
        const shown = GAMES.rulesets.map((each) => [new HouseRulesEditor(host).tables(each), rules[each.id]]);
        await ruleSetsField(host).at("chosen").set(others[0].id);
        for (const [field, tables] of shown) await field.set(tables);
        expect(keptRules(host).sets.map(whole)).toEqual([{ ...first, rules }, ...others]);
      }),
      { seed: 27, numRuns: 10 },
    ));
});

describe("the one set that a release stored", () => {
  const stored = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));

  it.each([1, 2])("is still in use after version %i, under the same id at every read", (version) => {
    const [read, again] = [1, 2].map(() =>
      readRuleSets(GAMES, stored(`frozen/house-rules.v${version}.json`).stored),
    );
    expect(chosenSet(read)).toMatchObject({ rules: { heroic: { courage: { passes: 9 } } } });
    expect(again).toEqual(read);
  });

  it("has another id than the set of another group", () => {
    const ours = readRuleSets(GAMES, stored("frozen/house-rules.v1.json").stored);
    expect(readRuleSets(GAMES, stored("second-release/house-rules.json")).chosen).not.toBe(ours.chosen);
  });

  it("is no set if it changed nothing", () => {
    const empty = { format: "scaramuccia-house-rules", version: 2, rulesets: {} };
    expect(readRuleSets(GAMES, empty)).toEqual({ sets: [], chosen: null });
  });
});
