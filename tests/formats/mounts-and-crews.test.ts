import { describe, expect, it } from "vitest";
import { BOOK, musterOf } from "./kept-profiles.ts";
import { PONY, profile, REEVE, roster, selection, WARDEN } from "./made-up.ts";
import { armyIn, said } from "./reading.ts";

const built = (hero, more) => JSON.stringify({ warbands: [{ hero, ...more }] });
const membersIn = async (text) => musterOf(await armyIn(text, BOOK)).flat();

describe.each([
  ["a paste", (name, options) => `(${name}: ${options.join(", ")})`],
  ["List Builder JSON", (name, options) => built({ name, options: options.map((each) => ({ name: each })) })],
])("an option in %s", (_, write) => {
  it.each([
    ["Thane Orla", ["Marsh Strider"], ["1 Thane Orla* on Marsh Strider"]],
    ["Thane Orla", ["Ox"], ["1 Thane Orla* on Ox"]],
    ["Thane Orla", ["Great Arbalest"], ["1 Thane Orla*", "1 Great Arbalest"]],
    ["Thane Orla", ["Swift Ede"], ["1 Thane Orla*", "1 Swift Ede*"]],
    ["Thane Orla", ["Battering ram"], ["1 Thane Orla*"]],
    ["Ox", ["Goadsman"], ["1 Ox", "1 Goadsman"]],
  ])("is a mount only if it moves, and is no hero or walker: %s with %s", async (name, options, members) => {
    expect(await membersIn(write(name, options))).toEqual(members);
  });

  it.each([
    ["Thane Orla", ["Pony", "Upgrade to Marsh Strider"], "Marsh Strider"],
    ["Thane Orla", ["Armoured pony", "Pony"], "Armoured pony"],
    ["Outrider", ["Marsh Strider"], "Marsh Strider"],
    ["Outrider", ["Upgrade Pony to Marsh Strider"], "Marsh Strider"],
    ["Outrider", ["Exchange pony for Marsh Strider"], "Marsh Strider"],
  ])("replaces one mount with another: %s with %s", async (name, options, mount) => {
    expect(await membersIn(write(name, options))).toEqual([`1 ${name}* on ${mount}`]);
  });
});

describe("a roster's upgrade", () => {
  const upgrade = (name, number, cells) =>
    selection(name, number, "upgrade", cells && [profile(name, cells)]);
  const model = (name, cells, ...children) =>
    roster([[selection(name, 1, "model", [profile(name, cells)], children)]]);
  const ENGINE = { ...WARDEN, Move: "-" };

  it.each([
    [model("Reeve", REEVE, upgrade("Sling", 1, ENGINE)), ["1 Reeve*", "1 Sling"]],
    [model("Yak", PONY, upgrade("Herd", 1, WARDEN)), ["1 Yak", "1 Herd"]],
    [model("Sling", ENGINE, upgrade("Loader", 3, WARDEN)), ["1 Sling", "3 Loader"]],
    [model("Sling", ENGINE, upgrade("Crew", 2)), ["1 Sling", "2 Sling Crew"]],
    [model("Reeve", REEVE, upgrade("Pony", 1, PONY), upgrade("Elk", 1, PONY)), ["1 Reeve* on Elk"]],
  ])("is a figure of its own unless it can be ridden: %#", async (text, members) => {
    expect(await membersIn(text)).toEqual(members);
  });
});

describe("an engine's crew", () => {
  const name = "Peat Hurler";
  const extra = [{ option: "Additional Crew", opt_quantity: 2 }];

  it.each([
    ["the warband's count", built({ name, MWFW: [[`${name} - Master`, "1:1:1:1"]] }, { meta: { units: 4 } })],
    ["the older builder's fields", built({ name, siege_crew: 3, options: extra })],
    ["both", built({ name, options: extra }, { num_units: 4 })],
    [
      "the text view's count",
      `| Points: 70 | Units: 5 |\nWarband 1 (70 points)\n${name} (70 points)\n~ 1 Additional Crew`,
    ],
    ["a typed option", `Warband 1\n${name} with 4 crew`],
  ])("is made from %s", async (_, text) => {
    const army = await armyIn(text);
    expect(musterOf(army)).toEqual([[`1 ${name}*`, `4 ${name} Crew`]]);
    expect(said(army.warnings).join()).not.toMatch(/Figures read/);
  });
});
