import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { writeSheet } from "../../src/formats/armies/write-sheet.ts";
import { readImport } from "../../src/formats/import.ts";
import { GAMES } from "../../src/games/index.ts";
import { armyIn, said, troopsIn, WORDS } from "./reading.ts";

const sheetOf = ({ id }, tables, troops) => {
  const members = troops.map((troop) => ({ name: troop.name, count: 1, troop }));
  return writeSheet(GAMES.get(id), tables, [{ name: "One", members }], WORDS.en, {
    name: "Host",
    limit: null,
  });
};

/** Types over cells of the last row, by their headings. */
function edited(sheet, cells) {
  const rows = Papa.parse(sheet.trim(), { header: true }).data;
  return Papa.unparse([...rows.slice(0, -1), { ...rows.at(-1), ...cells }]);
}

async function armyUnder(tables, sheet) {
  const context = { games: GAMES, tablesOf: () => tables, book: new ProfileBook([]) };
  return (await readImport(new TextEncoder().encode(sheet), context)).army;
}

function withOwnWeapon(ruleset) {
  const { tables } = ruleset;
  const [weapon] = Object.values(tables.weapons);
  const type = Object.values(ruleset.troops(tables)).find(({ kind, mount }) => kind === "figure" && !mount);
  return {
    house: { ...tables, weapons: { ...tables.weapons, w7: { ...weapon, name: "Harpoon" } } },
    troop: { ...type, profile: { ...type.profile, weapons: ["w7"] } },
  };
}

describe.each(GAMES.tableRulesets)("an exported $id sheet", (ruleset) => {
  const { house, troop } = withOwnWeapon(ruleset);

  it("has a note on kit that the reader's rules lack, and none where they have it", async () => {
    const sheet = await sheetOf(ruleset, house, [troop]);
    expect(said((await armyIn(sheet)).warnings).join()).toMatch(/Row 3, .*Harpoon \[#w7\].*house rules/);
    expect(said((await armyUnder(house, sheet)).warnings).join()).not.toContain("w7");
  });

  it("is not written for an army with no figures, which could not be read", async () => {
    await expect(sheetOf(ruleset, house, [])).rejects.toMatchObject({
      phrase: { key: "unreadable.noFigures" },
    });
  });

  it.each(["22 January", "March 1879", "Sept 3", "4 luglio 1866", "2 de mayo", "'Arry", "#N/A", "1e3", "¥5"])(
    "shields the name %s from a spreadsheet",
    async (name) => {
      const sheet = await sheetOf(ruleset, house, [{ ...troop, name }]);
      expect(Papa.parse(sheet.trim(), { header: true }).data.at(-1).Name).toBe(`["${name}"]`);
      expect(troopsIn(await armyIn(sheet))[0].name).toBe(name);
    },
  );

  it.each(["24 Foot", "2 Para", "May", "March Wardens"])("writes the name %s as it is", async (name) => {
    expect(await sheetOf(ruleset, house, [{ ...troop, name }])).toContain(`,"${name}",`);
  });
});

describe("an exported heroic row", () => {
  const ruleset = GAMES.findRuleset("heroic");
  const { house, troop } = withOwnWeapon(ruleset);

  it.each([{ Picture: "" }, { Gear: "shield and spear" }])(
    "keeps the kit that it names by id after the edit %j",
    async (cells) => {
      const sheet = edited(await sheetOf(ruleset, house, [troop]), cells);
      for (const tables of [house, ruleset.tables])
        expect(troopsIn(await armyUnder(tables, sheet))[0].profile.weapons).toEqual(["w7"]);
    },
  );
});
