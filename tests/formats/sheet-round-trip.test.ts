import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { writeSheet } from "../../src/formats/armies/write-sheet.ts";
import { readImport } from "../../src/formats/import.ts";
import { GAMES } from "../../src/games/index.ts";
import { nameSchema, troopSchema } from "../../src/rules/battle/schema.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";
import { reminder } from "../../src/rules/special/special-rule.ts";
import { arbitraryOf } from "./arbitrary.ts";
import { armyIn, refusalOf, said, troopsIn, WORDS } from "./reading.ts";

const PHOTO = `data:image/jpeg;base64,${"Ab+/".repeat(9900)}`;
const KEPT = {
  name: "Horse",
  stats: { move: 30, defence: 9 },
  wargear: [],
  effects: [],
  rules: ["Terror", "Shy"],
};

const whole = ({ rules = [], points = null, mount, crew = [], ...rest }) => ({
  ...rest,
  rules,
  points,
  mount: mount && whole(mount),
  crew: crew.map(whole),
});
const essence = ({ name, limit, squads }) => ({
  name,
  limit,
  squads: squads.map((squad) => [squad.name, squad.members.map(({ count, troop }) => [count, whole(troop)])]),
});

describe.each(GAMES.tableRulesets)("a $id army's sheet", (ruleset) => {
  const { tables } = ruleset;
  const types = Object.values(ruleset.troops(tables));
  const pick = (values) => fc.constantFrom(...values);
  const ids = (table = { own: 1 }) => pick([...Object.keys(table), "own"]);
  const some = (values) => fc.array(values, { maxLength: 3 });
  const troops = fc.oneof(
    pick(types),
    arbitraryOf(troopSchema(ruleset), {
      art: pick([PHOTO, "wolf", `https://example.org/${"a".repeat(300)}.png`]),
      rules: some(
        pick([...Object.values(SHIPPED_RULES), reminder("Shy"), reminder("Long", "é ".repeat(1000))]),
      ),
      mount: pick(types.filter(({ mount, crew }) => !mount && !crew)),
      weapons: some(ids(tables.weapons)),
      blade: ids(tables.blades),
      gear: some(ids(tables.gear)),
      powers: some(ids(tables.powers)),
    }),
  );
  const [[firstId, first]] = Object.entries(tables.weapons);
  const house = {
    ...tables,
    weapons: {
      ...tables.weapons,
      [firstId]: { ...first, name: "Old; and true" },
      own: { ...first, name: "Own" },
    },
    troops: Object.fromEntries(Object.entries(tables.troops).map(([id, type]) => [id, { ...type, base: 7 }])),
  };
  const write = (army, words = WORDS.en, rules = tables) => {
    const squads = army.squads.map(({ name, members }) => ({
      name,
      members: members.map((each) => ({ ...each, name: each.troop.name })),
    }));
    return writeSheet(GAMES.get(ruleset.id), rules, squads, words, army);
  };
  const armyOf = (list, count = 1) => ({
    name: "Host",
    limit: 500,
    squads: [{ name: "One", members: list.map((troop) => ({ count, troop })) }],
  });

  it("comes back the same, whatever the language, the house rules and the catalogue", async () => {
    const name = fc.oneof(arbitraryOf(nameSchema), pick(["Twin", "twin", ""]));
    const members = some(fc.record({ count: fc.integer({ min: 1, max: 30 }), troop: troops }));
    const armies = fc
      .record({
        name,
        limit: arbitraryOf(z.number().positive().nullable()),
        squads: some(fc.record({ name, members })),
      })
      .filter(({ squads }) => squads.some((squad) => squad.members.length > 0));
    const rules = pick([tables, house]);
    await fc.assert(
      fc.asyncProperty(
        armies,
        pick(Object.keys(WORDS)),
        rules,
        rules,
        pick([[], [KEPT]]),
        async (army, language, before, after, kept) => {
          const bytes = new TextEncoder().encode(await write(army, WORDS[language], before));
          const read = await readImport(bytes, {
            games: GAMES,
            tablesOf: () => after,
            book: new ProfileBook(kept),
          });
          expect(essence(read.army)).toEqual(essence(army));
          expect(new ProfileBook(kept).with(read.army.profiles).all).toEqual(expect.arrayContaining(kept));
        },
      ),
      { seed: 25, numRuns: 200, endOnFailure: true },
    );
  });

  it("is tried on every field of the troop's schema", () => {
    const inSchema = ({ properties = {} }) => Object.keys(properties);
    const schema = z.toJSONSchema(troopSchema(ruleset));
    const sample = fc.sample(troops, { seed: 25, numRuns: 100 });
    const seen = (values) => [...new Set(values.flatMap((each) => Object.keys(each ?? {})))].sort();
    expect(seen(sample)).toEqual(inSchema(schema).sort());
    expect(seen(sample.map(({ profile }) => profile))).toEqual(inSchema(schema.properties.profile).sort());
    expect(seen(sample.map(({ mount }) => mount))).toEqual(inSchema(schema.properties.mount).sort());
  });

  it("has one row for each shipped troop type, and no JSON", async () => {
    const rows = Papa.parse((await write(armyOf(types))).trim()).data;
    expect(rows).toHaveLength(types.length + 2);
    expect(rows.flat().filter((cell) => /[[{]/.test(cell))).toEqual([]);
  });

  it("holds a photo once, in cells that a spreadsheet can hold", async () => {
    const sheet = await write(armyOf(Array.from({ length: 50 }, () => ({ ...types[0], art: PHOTO }))));
    expect(sheet.length).toBeLessThan(PHOTO.length * 1.5);
    expect(
      Papa.parse(sheet)
        .data.flat()
        .filter(({ length }) => length > 32_767),
    ).toEqual([]);
    expect(await refusalOf(sheet.replace(/^"data".*/gm, ""))).toContain("data rows for [#1] are missing");
  });

  it("takes a name that was typed over a built-in one", async () => {
    const sheet = (await write(armyOf([types[0]]))).replace(`"${WORDS.en.name(types[0].name)}"`, '"Bob"');
    expect(troopsIn(await armyIn(sheet))[0].name).toBe("Bob");
  });

  it("is not written if it could not be read", async () => {
    await expect(write(armyOf([types[0]], 2001))).rejects.toMatchObject({
      phrase: { values: { most: 2000 } },
    });
  });
});

describe("a sheet typed by hand", () => {
  it("may give a colonial mount a name of its own", async () => {
    const army = await armyIn("Name,Count,Troops,Role,Mount\nScout,1,regular,leader,Biscuit");
    expect(troopsIn(army)[0].mount).toMatchObject({ name: "Biscuit", kind: "mount", profile: { seats: 1 } });
    expect(said(army.warnings).join()).toContain("Biscuit");
  });

  it("may list loose horses, which have a horse's size", async () => {
    const army = await armyIn(
      "Name,Role,Move,Fight,Strength,Defence,Attacks,Wounds,Courage\nNag,animal,24,1,3,4,0,1,3",
    );
    expect(troopsIn(army)).toMatchObject([{ kind: "mount", base: 4, art: "warhorse" }]);
  });

  it("is refused if its points could be thousands or a decimal", async () => {
    expect(await refusalOf("Name;Troops;Points\nGun;regular;1,500")).toContain("could be thousands");
  });

  it("is refused if a mount's row has no rider above it", async () => {
    expect(await refusalOf("Row type,Name,Troops\nmount,Biscuit,")).toContain("below the row of its figure");
  });

  it("does not double a rule that the catalogue has too", async () => {
    const rules = JSON.stringify([reminder("Shy", "Hides.")]).replaceAll('"', '""');
    const army = await armyIn(
      `Name,Move,Fight,Strength,Defence,Attacks,Wounds,Courage,Rules\nHorse,24,1,3,4,0,1,3,"${rules}"`,
      [KEPT],
    );
    expect(troopsIn(army)[0].rules.map(({ name }) => WORDS.en.name(name))).toEqual(["Shy", "Terror"]);
    expect(army.profiles).toEqual([]);
  });
});
