import { describe, expect, it } from "vitest";
import { pointsOf } from "../../src/formats/armies/army.ts";
import { ProfileBook } from "../../src/formats/armies/profile-book.ts";
import { writeSheet } from "../../src/formats/armies/write-sheet.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";
import { reminder, specialRuleSchema } from "../../src/rules/special/special-rule.ts";
import { catalogue, PONY, profile, REEVE, WARDEN } from "./made-up.ts";
import { armyIn, profilesIn, read, rollOf, said, troopsIn, WORDS } from "./reading.ts";

const cells = (values) => Object.entries(values).map(([name, $text]) => ({ name, $text }));
const listed = (name, values) => ({ name, characteristics: cells(values) });
const pick = (name, number, points, more = {}) => ({
  name,
  number,
  type: "model",
  costs: [{ name: "pts", value: points }],
  ...more,
});
const model = (name, number, points, values, more) =>
  pick(name, number, points, { profiles: [listed(name, values)], ...more });
const group = (name, ...selections) => ({ name, type: "upgrade", selections });
const rosterOf = (...selections) => JSON.stringify({ roster: { forces: [{ selections }] } });
const KEPT = profilesIn(
  catalogue([
    `<selectionEntry name="All"><profiles>${[profile("Reeve", REEVE), profile("Warden", WARDEN), profile("Moth", PONY)].join("")}</profiles></selectionEntry>`,
  ]),
);

describe("a roster", () => {
  it("gives troops to their own hero, wherever it and a second hero stand among them", async () => {
    const army = await armyIn(
      rosterOf(
        group("Ida", model("Ida", 1, 40, REEVE), group("Warband", model("Carter", 2, 14, WARDEN))),
        group(
          "Osk",
          group("Warband", model("Piper", 1, 20, REEVE), model("Miller", 3, 24, WARDEN)),
          model("Osk", 1, 45, REEVE),
        ),
      ),
    );
    expect(rollOf(army)).toEqual({ Ida: ["1 Ida", "2 Carter"], Osk: ["1 Osk", "1 Piper", "3 Miller"] });
    expect([pointsOf(army), ...troopsIn(army).map(({ points }) => points)]).toEqual([143, 40, 7, 45, 20, 8]);
  });

  it("applies the rules that we have, keeps the rest as reminders, and says what it guessed", async () => {
    const rules = [
      { name: "Terror (Passive)" },
      { name: "Woodland Creature" },
      { name: "Slow to wake", description: "It starts asleep." },
    ];
    const selections = [
      { name: "Marsh sling", profiles: [listed("Marsh sling", { Range: '24"', Strength: "4" })] },
      ...["Ash spear", "Sword", "Heavy armour"].map((name) => ({ name })),
    ];
    const army = await armyIn(
      rosterOf(model("Ogre", 1, 90, { ...WARDEN, Strength: 6, Wounds: 3 }, { rules, selections })),
    );
    expect(troopsIn(army)[0]).toMatchObject({
      base: 6,
      profile: { weapons: ["crossbow"], gear: ["spear"] },
      rules: [
        SHIPPED_RULES.terror,
        SHIPPED_RULES.woodcraft,
        { name: "Slow to wake", text: "It starts asleep.", effect: { kind: "reminder" } },
      ],
    });
    expect(said(army.warnings)).toEqual([
      "Ogre: “Marsh sling” is taken to be: Crossbow.",
      "Ogre: “Ash spear” is taken to be: Spear.",
      "Ogre: kept only as a reminder: Slow to wake.",
      "Ogre seems to be a monster, so it is given a 6 cm base.",
    ]);
  });
});

describe("the List Builder", () => {
  const list = (hero, units, meta) => JSON.stringify({ warbands: [{ hero, units, meta }] });

  it("has a figure for each of a family, a mount with its own Wounds, and a count to check", async () => {
    const hero = {
      name: "Reeve the Bold",
      MWFW: [
        ["Reeve", "2:1:1:2"],
        ["Moth", "0:0:0:3"],
      ],
      options: [{ name: "Moth", quantity: 1 }],
    };
    const family = {
      name: "The Twins",
      MWFW: [
        ["Una", "1:0:0:1"],
        ["Dua", "0:1:0:1"],
      ],
    };
    const army = await armyIn(list(hero, [family], { points: 99, units: 3 }), await KEPT);
    expect(rollOf(army)).toEqual({ "Reeve the Bold": ["1 Reeve the Bold", "1 Una", "1 Dua"] });
    expect(troopsIn(army)[0].mount).toMatchObject({ name: "Moth", profile: { wounds: 3 } });
    expect(pointsOf(army)).toBe(99);
    expect(said(army.warnings)).toEqual([
      "Figures by the list's own count: 4. Figures read: 3.",
      "Reeve the Bold is given the profile of Reeve.",
    ]);
  });

  it.each([
    ["| Points: 77 | Units: 4 |", "*GENERAL*", ""],
    ["Total Points: 77 | Total Units: 4", "*LEADER*", "  "],
  ])("has a text view headed %s", async (totals, mark, indent) => {
    const lines = [`Reeve ${mark} (50 points)`, "~ Moth", "3x Warden (27 points)", "~ Shield"].map(
      (line) => indent + line,
    );
    const army = await armyIn(
      ["Levy", "-----", totals, "-----", "Warband 1 (77 points)", ...lines].join("\r\n"),
      await KEPT,
    );
    expect([rollOf(army), pointsOf(army), said(army.warnings)]).toEqual([
      { Reeve: ["1 Reeve", "3 Warden"] },
      77,
      [],
    ]);
    expect(troopsIn(army)).toMatchObject([
      { mount: { name: "Moth" } },
      { points: 9, profile: { gear: ["shield"] } },
    ]);
  });
});

describe("a catalogue", () => {
  it("adds its kit to a profile of the game system's, and may hold only links", async () => {
    const kit = { name: "Wargear", entryLinks: [{ name: "Lance", targetId: "elsewhere" }] };
    const entry = {
      name: "Warden",
      infoLinks: [{ name: "Warden", type: "profile", targetId: "w" }],
      selectionEntryGroups: [kit],
      infoGroups: [{ infoLinks: [{ name: "Terror", type: "rule" }] }],
    };
    const { catalogue: linked } = await read(
      JSON.stringify({
        catalogue: {
          selectionEntries: [entry],
          sharedSelectionEntries: [{ entryLinks: [{ name: "Reeve" }] }],
        },
      }),
      await KEPT,
    );
    expect(linked.profiles.map(({ name }) => name)).toEqual(["Warden", "Reeve"]);
    const army = await armyIn("(2x Warden: )", new ProfileBook(await KEPT).with(linked.profiles).all);
    expect(troopsIn(army)[0]).toMatchObject({ profile: { gear: ["lance"] }, rules: [SHIPPED_RULES.terror] });
  });
});

describe.each([heroic, colonial])("a $id sheet", (ruleset) => {
  it.each(["en", "it"])("brings back points, rules and a photo, in %s", async (language) => {
    const own = specialRuleSchema.parse({
      name: "Keen, and quick",
      text: 'Says "hi"',
      effect: { kind: "modify", roll: "shoot", by: 1 },
    });
    const [plain] = Object.values(ruleset.troops(ruleset.tables));
    const troops = [
      { ...plain, name: "A", points: 7.5, rules: [SHIPPED_RULES.poison, reminder("Sleepy")] },
      { ...plain, name: "B", points: 12, rules: [own], art: `data:image/jpeg;base64,${"A".repeat(900)}` },
    ];
    const squads = [{ name: "S", members: troops.map((troop) => ({ name: troop.name, count: 2, troop })) }];
    const army = await armyIn(
      await writeSheet(GAMES.get(ruleset.id), ruleset.tables, squads, WORDS[language]),
    );
    expect([troopsIn(army), pointsOf(army)]).toEqual([troops, 39]);
  });
});
