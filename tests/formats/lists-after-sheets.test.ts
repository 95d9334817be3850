import { describe, expect, it } from "vitest";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { BOOK, musterOf } from "./kept-profiles.ts";
import { armyIn, said, troopsIn } from "./reading.ts";

const WARHORSE = "@heroic.troop.warhorse";

describe("a list that names a sheet's profiles", () => {
  const HEAD = "Name;Role;Move;Fight;Strength;Defence;Attacks;Wounds;Courage;Might;Will;Fate";
  const keptFrom = async (...rows) => {
    const { profiles } = await armyIn([`${HEAD};Base;Height;Art;Shots;Special rules`, ...rows].join("\n"));
    return ProfileBook.read(JSON.parse(JSON.stringify(new ProfileBook(profiles).stored()))).all;
  };

  it("gets the rules, size, picture, shots and role of the row", async () => {
    const book = await keptFrom("Reeve;Hero;14;4/4+;3;4;1;1;3;0;0;0;3;4;wizard;2;Terror, Fen Lore");
    const [troop] = troopsIn(await armyIn("2x Reeve - 40", book));
    expect(troop).toMatchObject({ kind: "leader", base: 3, art: "wizard", profile: { height: 4, shots: 2 } });
    expect(troop.rules.map(({ effect }) => effect.kind === "reminder")).toEqual([false, true]);
  });

  it("gets only what all the rows of the name share", async () => {
    const row = "Eeler;;14;3/4+;3;4;1;1;3;;;;";
    const book = await keptFrom(`${row}3;;;;Fen Lore, Terror`, `${row}4;;;;Fen Lore`);
    const [{ base, rules }] = troopsIn(await armyIn("2x Eeler", book));
    expect([base, rules.map(({ name }) => name)]).toEqual([2.5, ["Fen Lore"]]);
  });
});

describe("a list's title", () => {
  it.each([
    "Osk's Dyke Wall - 90pts\n\nWarband 1\nThane Orla - 70pts\n4x Dyke Guard - 40pts",
    "Osk's Dyke Wall - 90pts\n\nThane Orla - 70pts\n4x Dyke Guard - 40pts\nTotal: 110 pts",
    "Osk's Dyke Wall - 90pts\n\nThane Orla - 70pts\n4x Dyke Guard - 40pts\nTotal: 5 models",
    "[b]Osk's Dyke Wall[/b]\nThane Orla\n4x Dyke Guard",
    "Army name: Osk's Dyke Wall\nThane Orla\n4x Dyke Guard",
  ])("names the army, and is no hero, in %j", async (text) => {
    const army = await armyIn(text, BOOK);
    expect([army.name, musterOf(army)]).toEqual(["Osk's Dyke Wall", [["1 Thane Orla*", "4 Dyke Guard"]]]);
  });

  it("is not a hero that the list's total includes", async () => {
    const army = await armyIn("Grim Osk - 30pts\nWarband 1\nThane Orla - 70pts\nTotal: 100 pts", BOOK);
    expect([army.name, musterOf(army)]).toEqual([undefined, [["1 Grim Osk*"], ["1 Thane Orla*"]]]);
  });

  it("is not a greeting", async () => {
    expect((await armyIn("Hi all, what do you think?\n4x Dyke Guard", BOOK)).name).toBeUndefined();
  });
});

describe("a mount with no kept profile", () => {
  it.each(["on Warhorse", "su Destriero", "con Caballo de guerra", "(Caballo de guerra)"])(
    "is the shipped mount of its name: %s",
    async (words) => {
      const army = await armyIn(`Thane Orla ${words} - 60`, BOOK);
      expect([troopsIn(army)[0]?.mount.name, army.warnings]).toEqual([WARHORSE, []]);
    },
  );

  it.each(["horse", "cavallo", "caballo"])(
    "is the shipped horse, with a note, for a plain %s",
    async (word) => {
      const army = await armyIn(`Thane Orla w/ ${word}`, BOOK);
      expect(troopsIn(army)[0]?.mount.name).toBe(WARHORSE);
      expect(said(army.warnings)).toEqual([`${word} is given the profile of Warhorse.`]);
    },
  );
});

it.each(["17 each", "- 17 each", "@ 17 ea", "(17 each)", "17 ciascuno"])(
  "%s is the price of one",
  async (price) => {
    const army = await armyIn(`2x Dyke Guard (Pony) ${price}`, BOOK);
    expect([troopsIn(army)[0].points, army.warnings]).toEqual([17, []]);
  },
);
