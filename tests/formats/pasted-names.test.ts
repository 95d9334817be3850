import { describe, expect, it } from "vitest";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { BOOK, musterOf } from "./kept-profiles.ts";
import { armyIn, read, said } from "./reading.ts";

const WARBAND = "Thane Orla w/ shield\n4x Dyke Guard";
const LED = ["1 Thane Orla* shield", "4 Dyke Guard"];
const OSK = ["1 Grim Osk*"];
const tally = (points, units) => `Weir Watch\n-----\n| Points: ${points} | Units: ${units} |\n-----\n`;

describe.each([
  ["kept profiles", BOOK],
  ["no profiles", []],
])("a paste with %s", (_, book) => {
  const musterIn = async (text) => musterOf(await armyIn(text, book));

  it.each([
    [`Grim Osk\n${WARBAND}`, [OSK, LED]],
    [`${WARBAND}\nGrim Osk`, [LED, OSK]],
    [`${WARBAND}\n\nGrim Osk`, [LED, OSK]],
    [`${WARBAND}\n\nGrim Osk\n\n${WARBAND}`, [LED, OSK, LED]],
    [`${WARBAND}\nGrim Osk\nNan\n\nTotal: 200 points`, [LED, OSK, ["1 Nan*"]]],
    [`Warband 1: ${WARBAND}\nWarband 2: Grim Osk`, [LED, OSK]],
    [`Warband 1: Grim Osk\nWarband 2: ${WARBAND}`, [OSK, LED]],
    ["(Grim Osk)\n(4x Dyke Guard: )", [[...OSK, "4 Dyke Guard"]]],
    [`${tally(160, 1)}Grim Osk (160 points)`, [OSK]],
    [`${tally(190, 2)}Grim Osk (150 points)\nNan (40 points)`, [OSK, ["1 Nan*"]]],
    ["Grim Osk (160 points)\nThane Orla (80 points)\n~ Shield\n4x Dyke Guard (32 points)", [OSK, LED]],
  ])("keeps an unknown hero that stands alone in %j", async (text, muster) => {
    expect(await musterIn(text)).toEqual(muster);
  });

  it.each(["Weir Watch", "The Fen Muster", "Defenders of the Weir", "Osk's Raiders", "Dyke"])(
    "makes no hero of the title %j",
    async (title) => {
      expect(await musterIn(`${title}\n4x Dyke Guard`)).toEqual([["4 Dyke Guard"]]);
      expect(await musterIn(`${title}\n${WARBAND}`)).toEqual([LED]);
    },
  );

  it.each(["Good Luck", "Ann", "Thanks\nAnn Reed", "Fully painted"])(
    "makes no hero of the closing %j",
    async (closing) => {
      expect(await musterIn(`${WARBAND}\n\n${closing}`)).toEqual([LED]);
    },
  );

  it.each(["Captain of the Watch", "Army Captain"])("takes %j above troops for their hero", async (name) => {
    expect(await musterIn(`${name}\n4x Dyke Guard`)).toEqual([[`1 ${name}*`, "4 Dyke Guard"]]);
  });

  it.each([
    ["(Captain: Shield)", "1 Captain* shield"],
    ["(General: )", "1 General*"],
    ["Captain: Bow, Shield", "1 Captain* bow shield"],
    ["Captain: Grim Osk", "1 Grim Osk*"],
  ])("tells a rank that is a name from one that is a label in %j", async (line, hero) => {
    expect(await musterIn(`${line}\n4x Dyke Guard`)).toEqual([[hero, "4 Dyke Guard"]]);
  });

  it.each([
    `Company 1\n${WARBAND}\nCompany 2\n${WARBAND}`,
    `${WARBAND}\n${WARBAND}`.replaceAll("4x", "Troops: 4x"),
    `${WARBAND}\n${WARBAND}`.replaceAll("4x", "Reserves:\n4x"),
  ])("makes no hero of the headings in %j", async (text) => {
    expect(await musterIn(text)).toEqual([LED, LED]);
  });

  it.each([
    "===== Legion Bonuses =====",
    "===== Magic =====",
    "Army Bonus: Hold Fast",
    "Army Bonuses (Weir)",
  ])("gives the section %j one note", async (heading) => {
    const list = "Thane Orla (80 points)\n~ Shield\n4x Dyke Guard (32 points)";
    const army = await armyIn(`${list}\n\n${heading}\n~ Wat Sedge, pony\nDyke Guard\n~ Spear`, book);
    expect([musterOf(army), army.warnings.length]).toEqual([[LED], 1]);
  });

  it("takes what a mount is exchanged for as a mount", async () => {
    expect(await musterIn("(Grim Osk: Pony, Exchange pony for Reed Lizard)")).toEqual([
      ["1 Grim Osk* on Reed Lizard"],
    ]);
  });

  it("makes a figure of an animal's drover", async () => {
    expect(await musterIn(`${WARBAND}\n2x Ox w/ Drover`)).toEqual([[...LED, "2 Ox", "2 Drover"]]);
  });
});

it("notes a first line that may be a title or a hero", async () => {
  expect(said((await armyIn(`Grim Osk\n\n${WARBAND}`, BOOK)).warnings).join()).toMatch(/Line 1: “Grim Osk”/);
});

it("takes a counted option from its figure once a player makes a figure of it", async () => {
  const { draft } = await read("Thane Orla\n~ 1 Pony", BOOK);
  const { army } = draft.read({ 2: { isFigure: true } }, heroic.tables, new ProfileBook(BOOK));
  expect(musterOf(army)).toEqual([["1 Thane Orla*", "1 Pony"]]);
});
