import { describe, expect, it } from "vitest";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { BOOK, kept, musterOf } from "./kept-profiles.ts";
import { armyIn, read, said, troopsIn } from "./reading.ts";

const KEPT = [...BOOK, kept("Horse", { move: 24, attacks: 0 })];
const muster = async (text, book = KEPT) => musterOf(await armyIn(text, book)).flat();

describe("a profile from a sheet", () => {
  const SHEET = `Name,Count,Move,Fight,Strength,Defence,Attacks,Wounds,Courage,Shoot,Gear,Mount,Points
Pony,1,20,1,3,4,0,1,2,6,,,
Scout,1,14,3,3,4,1,1,3,4,"sword, bow, shield",Pony,14
Levy,1,14,3,3,4,1,1,3,4,"spear, shield",,8
Levy,1,14,3,3,4,1,1,3,4,"spear, bow",,9`;
  const profilesOf = async (sheet, book = []) =>
    ProfileBook.read(new ProfileBook((await armyIn(sheet, book)).profiles).stored()).all;

  it("gives a list the kit and mount that its rows share, and the cost of the row that is armed alike", async () => {
    const army = await armyIn("4x Scout\n2x Levy with bow\n1x Scout on foot", await profilesOf(SHEET));
    expect(musterOf(army).flat()).toEqual([
      "4 Scout bow shield on Pony",
      "2 Levy bow spear",
      "1 Scout bow shield",
    ]);
    expect(troopsIn(army).slice(0, 2)).toMatchObject([
      { points: 14, profile: { defence: 4 } },
      { points: 9 },
    ]);
  });

  it("is replaced by a later sheet", async () => {
    const later = await profilesOf(SHEET.replace("sword, bow, shield", "spear"), await profilesOf(SHEET));
    expect(await muster("4x Scout", later)).toEqual(["4 Scout spear on Pony"]);
  });
});

describe("a pasted line", () => {
  it.each([
    ", no pony",
    ", no horse",
    " sin caballo",
    " senza cavallo",
    " on foot",
    " a piedi",
    " a pie",
    " (on foot)",
  ])("dismounts a figure with “%s”", async (words) => {
    const army = await armyIn(`Thane Orla\n[*]Outrider${words} (45)`, KEPT);
    expect([musterOf(army).flat(), army.warnings]).toEqual([["1 Thane Orla*", "1 Outrider"], []]);
  });

  it.each([
    ["Thane Orla a caballo con escudo (125)", ["1 Thane Orla* shield on Horse"]],
    ["Thane Orla a cavallo", ["1 Thane Orla* on Horse"]],
    ["[*]Dyke Guard with bow x 4 @ 7 = 28", ["4 Dyke Guard bow"]],
    ["2 Dyke Guards w/ spear, 2 w/ bow", ["2 Dyke Guard spear", "2 Dyke Guard bow"]],
    ["4 Dyke Guards w/ spear, two w/ bow", ["4 Dyke Guard spear", "2 Dyke Guard bow"]],
    ["3 Dyke Guards on horses, 1 with banner", ["2 Dyke Guard on Horse", "1 Dyke Guard banner on Horse"]],
    ["Lleva 4 Goadsman y dos Dyke Guard con arco", ["4 Goadsman", "2 Dyke Guard bow"]],
    ["seis Dyke Guard, la mitad con escudo", ["3 Dyke Guard", "3 Dyke Guard shield"]],
    ["otto Dyke Guard, metà con scudo", ["4 Dyke Guard", "4 Dyke Guard shield"]],
  ])("is read as people write it: %s", async (text, figures) => {
    expect(await muster(text)).toEqual(figures);
  });

  it("has a note where a second count may or may not be a part of the first", async () => {
    const { warnings } = await armyIn("3 Dyke Guards on horses, 1 with banner", KEPT);
    expect(said(warnings).join()).toMatch(/check the counts/);
  });

  it("keeps its name when a profile is picked for it", async () => {
    const { army, draft } = await read("2x Eeler", KEPT);
    const picked = draft.read(
      { 1: { picks: { profile: ["Dyke Guard"] } } },
      army.ruleset.tables,
      new ProfileBook(KEPT),
    );
    expect(troopsIn(picked.army)).toMatchObject([{ name: "Eeler", profile: { fight: 3 } }]);
  });
});

describe("an engine", () => {
  const book = [kept("Sling Cart", { move: 0, strength: 8, wounds: 3 }), kept("Weir Crew"), kept("Ox")];

  it("is no hero or monster, and gets no more crew than is listed under it", async () => {
    const text =
      "| Points: 90 | Units: 5 |\nWarband 1\n  Sling Cart (50 points)\n    2x Weir Crew\nWarband 2\n  Ox (40 points)";
    const army = await armyIn(text, book);
    expect(musterOf(army)).toEqual([["1 Sling Cart", "2 Weir Crew"], ["1 Ox"]]);
    expect(army.warnings.map(({ key }) => key)).toEqual(["import.warning.miscount"]);
  });

  it("has one more of its crew each time that the option is written", async () => {
    expect(await muster("Sling Cart: Additional Crew, Additional Crew", book)).toEqual([
      "1 Sling Cart",
      "2 Sling Cart Crew",
    ]);
  });
});

describe("a sheet whose headings fit both games", () => {
  const HEAD = "Unit;Name;Qty;Type;Weapon\n";

  it("is of the game that knows its values, with the other on offer", async () => {
    const { army, others } = await read(
      `${HEAD}Picket;Lt Vane;1;Officer;revolver, sword\nPicket;Men;8;Regular;rifle`,
    );
    expect([army, ...others.map(({ reading }) => reading.army)].map(({ ruleset }) => ruleset.id)).toEqual([
      "colonial",
      "heroic",
    ]);
    expect(troopsIn(army)[0]).toMatchObject({
      kind: "leader",
      profile: { weapons: ["revolver"], blade: "sword" },
    });
    expect((await armyIn(`${HEAD}Weir;Dyke Guard;4;Infantry;sword, bow`, KEPT)).ruleset.id).toBe("heroic");
  });

  it("asks for the troops of each row if it has no column for them", async () => {
    const { reading } = await read("Name;Qty;Weapon\nMen;8;rifle, bayonet");
    expect([reading.army.ruleset.id, reading.lines[1].doubts.length]).toEqual(["colonial", 1]);
  });
});
