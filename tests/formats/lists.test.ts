import { describe, expect, it } from "vitest";
import { catalogue, entry, PONY, profile, REEVE, roster, selection, WARDEN, zipped } from "./made-up.ts";
import { armyIn, profilesIn, read, refusalOf, rollOf, said, troopsIn } from "./reading.ts";

const ARMOURED = `<modifiers><modifier type="increment" field="Defence" value="2"><conditions><condition type="equalTo" value="1.0" childId="mail"/></conditions></modifier></modifiers>`;
const LINKS = `<entryLinks><entryLink id="mail" name="Mail (Hero)"/><entryLink name="Bow"><constraints><constraint type="min" value="1.0"/></constraints></entryLink></entryLinks>`;
const MARCHES = catalogue([
  entry(profile("Éowald, Reeve of the March", REEVE, { inner: ARMOURED }), LINKS),
  entry(profile("March Warden", WARDEN)),
  entry(profile("Pony", PONY) + profile("Tracker", { Might: 2, Will: 1, Fate: 1, Wounds: 2 })),
]);

describe("a catalogue", () => {
  it.each([
    ['6"/14cm', 14],
    ['10"', 24],
    ["5", 12],
    ["7", 17],
    ["-", 0],
  ])("reads a Move of %s as %i cm, in either schema", async (Move, move) => {
    for (const old of [true, false]) {
      const [{ stats }] = await profilesIn(
        catalogue([entry(profile("Warden", { ...WARDEN, Move }, { old }))]),
      );
      expect(stats).toEqual({
        move,
        fight: 3,
        shoot: 4,
        strength: 3,
        defence: 4,
        attacks: 1,
        wounds: 1,
        courage: 3,
      });
    }
  });

  it("holds figures and mounts but not trackers, zipped or not", async () => {
    const profiles = await profilesIn(MARCHES);
    expect(profiles.map(({ name }) => name)).toEqual(["Éowald, Reeve of the March", "March Warden", "Pony"]);
    expect(await profilesIn(zipped({ "Marches.cat": MARCHES }))).toEqual(profiles);
  });

  it("knows other spellings, and lists the cells that it cannot wholly read", async () => {
    const cells = {
      Movement: "6",
      Fight: "3/-",
      Strength: "3*",
      Defense: "?",
      Attack: 1,
      Wounds: 1,
      Courage: "6+",
    };
    const { profiles, warnings } = (await read(catalogue([entry(profile("Wight", cells))]))).catalogue;
    expect(profiles[0].stats).toEqual({
      move: 14,
      fight: 3,
      shoot: 6,
      strength: 3,
      attacks: 1,
      wounds: 1,
      courage: 4,
    });
    expect(said(warnings)).toEqual([
      "Wight: Strength “3*” is read without the rule that its star refers to.",
      "Wight: Defence “?” cannot be read, and will be asked for.",
    ]);
  });

  it("undoes escapes once", async () => {
    const text = catalogue([entry(profile("NAME", WARDEN))]).replace("NAME", "&#201;a &amp;lt; &#x41;&quot;");
    expect((await profilesIn(text))[0].name).toBe('Éa &lt; A"');
  });
});

describe("a roster", () => {
  const reeve = selection(
    "Reeve",
    1,
    "model",
    [profile("Reeve", REEVE)],
    [
      selection("Pony", 1, "upgrade", [profile("Pony", PONY)]),
      selection("Lance", 1, "upgrade"),
      selection("Lucky stone", 1, "upgrade"),
    ],
  );
  const wardens = selection(
    "Wardens",
    1,
    "unit",
    [profile("Warden", WARDEN)],
    [
      selection("Warden with spear", 5, "upgrade"),
      selection(
        "Warden",
        3,
        "model",
        [profile("Warden (Shield)", { ...WARDEN, Defence: 5 })],
        [selection("Shield", 3, "upgrade")],
      ),
    ],
  );
  const TEXT = roster([
    [selection("Points limit", 1, "upgrade"), wardens, reeve],
    [selection("Scout", 2, "model", [profile("Scout", WARDEN)])],
  ]);

  it("counts on child selections, and makes a warband of each force", async () => {
    const army = await armyIn(TEXT);
    expect(rollOf(army)).toEqual({ Reeve: ["1 Reeve", "5 Warden", "3 Warden"], Scout: ["2 Scout"] });
    expect(troopsIn(army)[0]).toMatchObject({
      kind: "leader",
      profile: { might: 2, gear: ["lance"] },
      mount: { name: "Pony", profile: { move: 20, attacks: 0 } },
    });
    expect(said(army.warnings)).toEqual([
      "“Points limit” was not understood, and is left out.",
      "Reeve: the rules have no “Lucky stone”, so it is left out.",
    ]);
    expect(await armyIn(zipped({ "a.ros": TEXT }))).toEqual(army);
  });

  it("counts a shield once when the profile includes it", async () => {
    const [, spear, shield] = troopsIn(await armyIn(TEXT));
    expect([spear.profile, shield.profile]).toMatchObject([
      { defence: 4, gear: ["spear"] },
      { defence: 4, gear: ["shield"] },
    ]);
  });

  it("takes the Defence that it prints to include a shield chosen beside the profile", async () => {
    const printed = [profile("Warden", { ...WARDEN, Defence: 5 })];
    const shield = (number, profiles) => selection("Shield", number, "upgrade", profiles);
    const troops = troopsIn(
      await armyIn(
        roster([
          [
            selection("Warden", 3, "model", printed, [shield(3)]),
            selection("Warden", 1, "upgrade", printed, [selection("Man", 3, "model"), shield(1)]),
            selection(
              "Wardens",
              1,
              "unit",
              [profile("Warden", WARDEN)],
              [selection("Man", 3, "model", [], [shield(3)])],
            ),
            selection(
              "Warden",
              3,
              "model",
              [profile("Warden", WARDEN)],
              [shield(3, [profile("Warden (Shield)", { ...WARDEN, Defence: 5 })])],
            ),
          ],
        ]),
      ),
    );
    expect(troops).toMatchObject(Array(4).fill({ profile: { defence: 4, gear: ["shield"] } }));
  });

  it("takes a beast and its crew for figures", async () => {
    const crew = selection(
      "Archers",
      1,
      "upgrade",
      [profile("Archer", WARDEN)],
      [selection("Men", 3, "model")],
    );
    const driver = selection("Reeve", 1, "model", [profile("Reeve", REEVE)]);
    const army = await armyIn(roster([[selection("Ox", 1, "model", [profile("Ox", PONY)], [driver, crew])]]));
    expect(rollOf(army)).toEqual({ Reeve: ["1 Reeve", "1 Ox", "3 Archer"] });
    expect(said(army.warnings)).toEqual([]);
  });

  it.each([
    ["under a name with no ending", { "List v1.2": TEXT }],
    ["with what macOS adds", { "lists/a.ros": TEXT, "lists/._a.ros": "x", "lists/.DS_Store": "x" }],
    ["with a picture", { "a.ros": TEXT, "a.png": "x" }],
  ])("is found in a ZIP %s", async (_, files) => {
    expect(await armyIn(zipped(files))).toEqual(await armyIn(TEXT));
  });

  it("finds followers that are listed under their hero", async () => {
    const led = selection("Reeve", 1, "model", [profile("Reeve", REEVE)], [wardens]);
    expect(rollOf(await armyIn(roster([[led]])))).toEqual({ Reeve: ["1 Reeve", "5 Warden", "3 Warden"] });
  });

  it("is read from New Recruit's JSON", async () => {
    const characteristics = Object.entries(WARDEN).map(([name, $text]) => ({ name, $text }));
    const selections = [
      { name: "Scout", number: 4, type: "model", profiles: [{ name: "Scout", characteristics }] },
    ];
    expect(rollOf(await armyIn(JSON.stringify({ roster: { forces: [{ selections }] } })))).toEqual({
      Scout: ["4 Scout"],
    });
  });

  it("of another game is refused by that game's name", async () => {
    const pilot = selection("Pilot", 1, "model", [
      profile("Pilot", { M: '5"', WS: "3+", S: 4, T: 4, W: 1, A: 1 }),
    ]);
    expect(await refusalOf(roster([[pilot]], "Star Tanks"))).toMatch(/another game, “Star Tanks”/);
  });
});

describe("List Builder JSON", () => {
  const newer = {
    hero: {
      model_id: "[marches] eowald-reeve-of-the-march",
      MWFW: [["", "3:2:1:4"]],
      options: [
        { name: "Pony", quantity: 1 },
        { name: "Exchange bow for Lance", quantity: 1 },
      ],
    },
    units: [
      {
        model_id: "[marches] march-warden",
        MWFW: [],
        quantity: 4,
        options: [{ name: "Shield and spear", quantity: 1 }],
      },
    ],
  };
  const older = {
    hero: null,
    units: [
      {
        model_id: "[marches] march_warden",
        quantity: 2,
        options: [
          { option_id: "bow", opt_quantity: 1 },
          { option_id: "shield", opt_quantity: 0 },
        ],
      },
      { id: "empty", model_id: null },
    ],
  };
  const TEXT = JSON.stringify({ warbands: [newer, older, { hero: null, units: [] }] });

  it("of either generation is matched to kept profiles, and keeps its own Might, Will, Fate and Wounds", async () => {
    const army = await armyIn(TEXT, await profilesIn(MARCHES));
    expect(Object.values(rollOf(army))).toEqual([
      ["1 Eowald Reeve of the March", "4 March Warden"],
      ["2 March Warden"],
    ]);
    expect(troopsIn(army)).toMatchObject([
      {
        profile: { fight: 5, might: 3, will: 2, fate: 1, wounds: 4, weapons: [], gear: ["lance"] },
        mount: { name: "Pony" },
      },
      { profile: { defence: 4, gear: ["shield", "spear"] } },
      { profile: { weapons: ["bow"], gear: [] } },
    ]);
    expect([army.wanted, army.warnings]).toEqual([[], []]);
  });

  it("asks for all that it lacks, and makes no troop meanwhile", async () => {
    const army = await armyIn(TEXT);
    expect(Object.fromEntries(army.wanted.map(({ name, missing }) => [name, missing.join(" ")]))).toEqual({
      "Eowald Reeve of the March": "move fight strength defence attacks courage",
      Pony: "move fight strength defence attacks wounds courage",
      "March Warden": "move fight shoot strength defence attacks wounds courage",
    });
    expect(troopsIn(army)).toEqual([undefined, undefined, undefined]);
  });
});

describe("pasted list text", () => {
  const TEXT =
    "(Éowald, Reeve of the March: Mail)\n    (7x March Warden: Shield and Spear)\n\n(Hob (the Elder): )\n    (12x Drover: )\n";
  const ROLL = {
    "Éowald, Reeve of the March": ["1 Éowald, Reeve of the March", "7 March Warden"],
    "Hob (the Elder)": ["1 Hob (the Elder)", "12 Drover"],
  };

  it.each([
    ["as it is copied", TEXT],
    ["with no indents or blank lines", TEXT.replace(/\n\s+/g, "\n")],
    ["with a blank line after every line", TEXT.replaceAll("\n", "\r\n\r\n")],
    ["with no outer brackets", TEXT.replace(/^( *)\((.*)\)$/gm, "$1$2")],
  ])("is read %s", async (_, text) => {
    expect(rollOf(await armyIn(text))).toEqual(ROLL);
  });

  it("takes a kept profile's standard wargear, and what its options do to it", async () => {
    const [reeve] = troopsIn(await armyIn(TEXT, await profilesIn(MARCHES)));
    expect(reeve.profile).toMatchObject({ defence: 7, weapons: ["bow"] });
  });

  it("lists each line that is no figure", async () => {
    const army = await armyIn(`Points: 500\n${TEXT}(3x Cut sho`);
    expect(rollOf(army)).toEqual(ROLL);
    expect(said(army.warnings).slice(0, 2)).toEqual([
      "Line 1: “Points: 500” is not a figure, and is left out.",
      "Line 7: “(3x Cut sho” is not a figure, and is left out.",
    ]);
  });
});
