import { describe, expect, it } from "vitest";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { BOOK, kept, musterOf } from "./kept-profiles.ts";
import { COLONIAL_ROWS, csv } from "./made-up.ts";
import { read, rollOf, said, troopsIn } from "./reading.ts";

async function corrected(text, corrections, profiles = BOOK) {
  const { army, draft } = await read(text, BOOK);
  return draft.read(corrections, army.ruleset.tables, new ProfileBook(profiles));
}

describe("a list's corrections", () => {
  const TEXT = "Thane Orla w/ shield\n~ Pony\n4x Dyke Guard w/ spear\n2x Eeler\nand old Wat of course";

  it("begin from every line, with what was made of it", async () => {
    const { lines } = await corrected(TEXT, {});
    expect(lines.map(({ text, role, made }) => [text, role, made?.count])).toEqual([
      ["Thane Orla w/ shield", "figure", 1],
      ["~ Pony", "option", undefined],
      ["4x Dyke Guard w/ spear", "figure", 4],
      ["2x Eeler", "figure", 2],
      ["and old Wat of course", "prose", undefined],
    ]);
  });

  it("change what is a figure, who leads whom, counts, profiles, kit and mounts", async () => {
    const { army } = await corrected(TEXT, {
      1: { picks: { gear: [], weapons: ["bow"], mount: ["Marsh Strider"] } },
      3: { count: 7, squad: "own 5" },
      4: { isFigure: false },
      5: { isFigure: true, squad: "own 5", picks: { profile: ["Wat Sedge"] } },
    });
    expect(musterOf(army)).toEqual([
      ["1 Thane Orla* bow on Marsh Strider"],
      ["1 Wat Sedge*", "7 Dyke Guard spear"],
    ]);
    expect([army.warnings, army.wanted]).toEqual([[], []]);
  });

  it("take an option from its figure when it becomes one itself", async () => {
    const { army } = await corrected(TEXT, { 2: { isFigure: true } });
    expect(musterOf(army)[0].slice(0, 2)).toEqual(["1 Thane Orla* shield", "1 Pony"]);
  });

  it("keep the profile of a renamed figure, and outlast the filling-in of numbers", async () => {
    const corrections = { 3: { name: "Old Guard" }, 4: { picks: { gear: ["pike"] } } };
    const { army } = await corrected(TEXT, corrections, [...BOOK, kept("Eeler", { fight: 2 })]);
    expect(troopsIn(army).slice(1)).toMatchObject([
      { name: "Old Guard", profile: { fight: 3 } },
      { name: "Eeler", profile: { fight: 2, gear: ["pike"] } },
    ]);
  });
});

describe("a sheet", () => {
  it.each([
    ["troops", "marines", "irregular", { profile: { troops: "irregular" } }],
    ["weapon", "jezail", "musket", { profile: { weapons: ["musket"] } }],
    ["blade", "flail", "knife", { profile: { blade: "knife" } }],
    ["mount", "private", "horse", { mount: { kind: "mount" } }],
  ])("names an unknown %s, which is in doubt until it is corrected", async (column, value, id, troop) => {
    const text = csv(COLONIAL_ROWS.with(2, COLONIAL_ROWS[2].with(COLONIAL_ROWS[0].indexOf(column), value)));
    const before = await corrected(text, {});
    expect(said(before.army.warnings)).toEqual([
      expect.stringContaining(`Row 3, column “${column}”: “${value}”`),
    ]);
    expect(before.lines.filter(({ doubts }) => doubts.length > 0)).toMatchObject([{ id: "3" }]);

    const after = await corrected(text, { 3: { picks: { [column]: [id] } } });
    expect([after.army.warnings, after.lines.flatMap(({ doubts }) => doubts)]).toEqual([[], []]);
    expect(troopsIn(after.army)[1]).toMatchObject(troop);
  });

  it("has its rows moved, counted, renamed, left out and given what it has no column for", async () => {
    const { army } = await corrected(csv(COLONIAL_ROWS), {
      3: { squad: "1", count: 2, name: "Scout", picks: { shield: ["yes"] } },
      5: { isFigure: false },
    });
    expect(rollOf(army)).toEqual({ Picket: ["1 Captain Théo"], Drovers: ["2 Scout", "1 Headman"] });
    expect(troopsIn(army)[1].profile.shield).toBe(true);
  });

  it("of heroes names the row and column of unknown kit, and takes corrections", async () => {
    const text = "Name,Count,Gear,Move\nDyke Guard,3,eel trap,14";
    expect(said((await corrected(text, {})).army.warnings)).toEqual([
      "Row 2, column “Gear”: Dyke Guard: the rules have no “eel trap”, so it is left out.",
    ]);
    const { army } = await corrected(text, { 2: { picks: { gear: ["pike"], mount: ["Pony"] } } });
    expect([musterOf(army), army.warnings]).toEqual([[["3 Dyke Guard pike on Pony"]], []]);
  });
});
