import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { squadsOf, writeSheet, writeTemplate } from "../../src/formats/armies/write-sheet.ts";
import { GAMES } from "../../src/games/index.ts";
import { piecesIn, withArmy } from "../../src/rules/battle/deploy.ts";
import { battleSchema } from "../../src/rules/battle/schema.ts";
import { hasRoom } from "../../src/rules/geometry/passage.ts";
import { contains } from "../../src/rules/geometry/polygon.ts";
import { COLONIAL_ROWS, csv, HOSTILE_NAMES, workbook } from "./made-up.ts";
import { read, armyIn, refusalOf, rollOf, said, troopsIn, WORDS } from "./reading.ts";

const [HEADER, ...BODY] = COLONIAL_ROWS;
const PLAIN = csv(COLONIAL_ROWS);
const HEROIC = "name,count,move,fight,strength,defence,attacks,wounds,courage,base";
const withCell = (row, column, value) =>
  COLONIAL_ROWS.with(row, COLONIAL_ROWS[row].with(HEADER.indexOf(column), value));

describe("a colonial sheet", () => {
  it("gives squads of troops, armed and mounted as it says", async () => {
    const army = await armyIn(PLAIN);
    expect(rollOf(army)).toEqual({
      Picket: ["1 Captain Théo", "4 Rifleman"],
      Drovers: ["1 Headman", "6 Drover"],
    });
    expect(troopsIn(army)).toMatchObject([
      {
        kind: "leader",
        base: 2.5,
        profile: { troops: "regular", weapons: ["revolver"], blade: "sword" },
        mount: { kind: "mount", base: 4 },
      },
      { kind: "figure", profile: { troops: "regular", weapons: ["rifle"], blade: "bayonet" } },
      {
        kind: "leader",
        profile: { troops: "native", weapons: ["javelin"], blade: "assegai", shield: false },
      },
      { kind: "figure", profile: { troops: "native", weapons: ["musket"], blade: null } },
    ]);
    expect(army.warnings).toEqual([]);
  });

  it.each([
    ["semicolons and decimal commas", csv(COLONIAL_ROWS, ";").replace(";4;", ";4,0;")],
    ["pasted cells", csv(COLONIAL_ROWS, "\t")],
    ["Excel's hint and Windows line ends", `sep=;\r\n${csv(COLONIAL_ROWS, ";").replaceAll("\n", "\r\n")}`],
    ["a byte order mark", `\uFEFF${PLAIN}`],
    ["Windows-1252", Buffer.from(PLAIN, "latin1")],
    ["UTF-16", Buffer.from(`\uFEFF${PLAIN}`, "utf16le")],
    ["big-endian UTF-16 with no mark", Buffer.from(PLAIN, "utf16le").swap16()],
    [
      "capitals and stray spaces",
      PLAIN.replace(/squad|count|regular|rifle\b/g, (word) => ` ${word.toUpperCase()}\u00A0`),
    ],
    ["quoted cells after spaces", csv(COLONIAL_ROWS.map((row) => row.map((cell) => ` "${cell}"`)))],
    ["a title and empty rows", `Our forces, autumn\n\n${PLAIN.replaceAll("\n", "\n,,,\n\n")}`],
    ["columns in another order", csv(COLONIAL_ROWS.map((row) => row.toReversed()))],
    ["a squad named only once", csv(withCell(2, "squad", ""))],
    [
      "squads as headings",
      csv([HEADER, ["Picket"], ...BODY.slice(0, 2).map((row) => row.with(0, "")), ...BODY.slice(2)]),
    ],
    ["the header again", csv([HEADER, ...BODY.slice(0, 2), HEADER, ...BODY.slice(2)])],
    ["a number in scientific form", csv(withCell(2, "count", "4E+00"))],
    ["a chat's code fence", "```csv\n" + PLAIN + "\n```\n"],
    ["an xlsx workbook", workbook({ Notes: [["Bring dice"]], Army: [["Our forces"], [], ...COLONIAL_ROWS] })],
    ["a chart on a sheet of its own", workbook({ Chart: null, Army: COLONIAL_ROWS })],
    [
      "Italian",
      "Squadra;Nome;Quantità;Truppe;Ruolo;Arma;Arma bianca;Cavalcatura\nPicket;Captain Théo;1;regolari;capo;pistola;spada;cavallo\nPicket;Rifleman;4;regolare;figura;fucile;baionetta;\nDrovers;Headman;1;indigeni;capo;giavellotto;zagaglia;nessuna\nDrovers;Drover;6;indigeni;figura;moschetto;-;",
    ],
    [
      "Spanish",
      "Escuadra;Nombre;Cantidad;Tropas;Rol;Arma;Arma blanca;Montura\nPicket;Captain Théo;1;regulares;jefe;revólver;espada;caballo\nPicket;Rifleman;4;regulares;figura;fusil;bayoneta;\nDrovers;Headman;1;nativos;líder;jabalina;azagaya;\nDrovers;Drover;6;nativos;figura;mosquete;ninguna;",
    ],
  ])("is the same with %s", async (_, input) => {
    expect(await armyIn(input)).toEqual(await armyIn(PLAIN));
  });

  it.each([
    [csv(withCell(4, "count", "2.5")), /^Row 5, column “count”: “2.5” is not a whole number/],
    [csv(withCell(4, "count", "-1")), /^Row 5, column “count”/],
    [csv(withCell(4, "count", "1.000")), /^Row 5, column “count”: “1.000” could be thousands/],
    [
      csv(withCell(1, "troops", "")),
      /^Row 2, column “troops”: it needs one of: regular, irregular, and native/,
    ],
    [csv(withCell(1, "name", "Théo, Captain")), /^Row 2 has more cells than the header/],
    [csv(withCell(3, "name", '"Headman')), /^Row 4 has a quotation mark/],
    [csv(withCell(0, "mount", "Qty")), /“count” and “Qty” mean the same/],
    [csv(BODY), /^No header row/],
    [csv([HEADER]), /no figures/],
    [
      workbook({ Army: withCell(2, "count", { day: 45_000 }) }),
      /^Row 3, column “count”: .* the date 2023-03-15/,
    ],
  ])("names the row, the column and the cause of fault %#", async (input, cause) => {
    expect(await refusalOf(input)).toMatch(cause);
  });

  it("names the cell of an error where a choice should be, and waits for its correction", async () => {
    const { reading } = await read(workbook({ Army: withCell(2, "mount", { error: "#REF!" }) }));
    expect(said(reading.lines[2].doubts)).toEqual([
      expect.stringMatching(/^Row 3, column “mount”: “#REF!” is not one of/),
    ]);
  });

  it("lists what it left out or assumed", async () => {
    const rows = [[...HEADER, "Paint"], BODY[0].with(2, ""), BODY[2].with(2, 0), BODY[3], ["Total", "", 7]];
    expect(said((await armyIn(workbook({ Army: rows, Reserve: COLONIAL_ROWS }))).warnings)).toEqual([
      "Only the first army in the workbook is read, so the sheet “Reserve” is left out.",
      "The column “Paint” is not used.",
      "Row 2: the count is empty, so the row is one figure.",
      "Row 3: the count is 0, so the row is left out.",
      "Row 5: “Total 7” was not understood, and is left out.",
      "Drovers has no leader.",
    ]);
  });
});

describe("a heroic sheet", () => {
  it.each([
    ["14", 14],
    ["6 in", 14],
    ["4”", 10],
    ["7''", 17],
    ["8 cm", 8],
    ["150 mm", 15],
  ])("reads a Move of %s as %i cm", async (move, cm) => {
    const [troop] = troopsIn(await armyIn(`${HEROIC}\nWarden,2,${move},3/4+,3,5,1,1,3,32mm`));
    expect(troop).toMatchObject({
      kind: "figure",
      base: 3.2,
      profile: { move: cm, fight: 3, shoot: 4, defence: 5, might: 0 },
    });
  });

  it.each(["4 1/2", "6/14", "6'"])("refuses a Move of %s, and does not guess", async (move) => {
    expect(await refusalOf(`${HEROIC}\nWarden,2,${move},3,3,5,1,1,3,`)).toMatch(/^Row 2, column “move”/);
  });

  it("takes a unit from the header, and never guesses one", async () => {
    const row = "\nWarden,2,6,3,3,5,1,1,3,25";
    const [troop] = troopsIn(
      await armyIn(HEROIC.replace("move", "Move (in)").replace("base", "Base (mm)") + row),
    );
    expect([troop.profile.move, troop.base]).toEqual([14, 2.5]);
    expect(await refusalOf(HEROIC + row)).toMatch(/^Row 2, column “move”: 6 could be inches or centimetres/);
    expect(await refusalOf(HEROIC + row.replace("6", "14"))).toMatch(
      /column “base”: 25 could be millimetres/,
    );
  });

  it.each([
    ["base", "32 mm", 3.2],
    ["base", "1.5 in", 3.81],
    ["Base (in)", "2", 5.08],
    ["Base (mm)", "4 cm", 4],
    ["Base (cm)", "16", 16],
    ["Base (m)", "0.1", 10],
  ])("reads a %s of %s as %d cm", async (heading, cell, base) => {
    const army = await armyIn(`${HEROIC.replace("base", heading)}\nWarden,2,14,3,3,5,1,1,3,${cell}`);
    expect(troopsIn(army)).toMatchObject([{ base }]);
  });

  it("keeps a warrior a warrior when a kept hero has its name, and offers its numbers to be kept", async () => {
    const hero = {
      name: "Warden",
      stats: { fight: 6, might: 3, will: 1, fate: 1 },
      wargear: [],
      effects: [],
    };
    const army = await armyIn(`${HEROIC}\nWarden,2,14,3,3,5,1,1,3,`, [hero]);
    expect(troopsIn(army)).toMatchObject([{ kind: "figure", profile: { fight: 3, might: 0 } }]);
    expect(army.profiles).toMatchObject([{ name: "Warden", stats: { fight: 3 } }]);
  });

  it("asks for a number that is left empty", async () => {
    const { wanted } = await armyIn(`${HEROIC}\nWarden,2,14,3,,5,1,1,?,`);
    expect(wanted).toMatchObject([{ name: "Warden", missing: ["strength", "courage"] }]);
  });
});

describe.each(Object.values(WORDS))("a sheet exported in $language", (words) => {
  const essence = ({ kind, art, base, profile, mount, crew = [] }) => ({
    kind,
    art,
    base,
    profile,
    mount: mount?.profile,
    crew: crew.length,
  });

  it.each(GAMES.tableRulesets)("gives back every $id troop type", async (ruleset) => {
    const troops = Object.values(ruleset.troops(ruleset.tables)).filter(
      ({ kind }) => ruleset.id !== "heroic" || kind !== "mount",
    );
    const members = troops.map((troop) => ({ name: troop.name, count: 2, troop }));
    const army = await armyIn(
      await writeSheet(GAMES.get(ruleset.id), ruleset.tables, [{ name: "All", members }], words),
    );
    expect(troopsIn(army).map(essence)).toEqual(troops.map(essence));
    expect(army.warnings).toEqual([]);
  });

  it.each(GAMES.tableRulesets)("has a $id template that reads as it stands", async (ruleset) => {
    const army = await armyIn(await writeTemplate(GAMES.get(ruleset.id), words));
    expect([army.ruleset, army.warnings, army.wanted]).toEqual([ruleset, [], []]);
  });
});

describe("an exported name", () => {
  const battle = GAMES.openScenario("patrol");
  const [squad] = squadsOf(battle, battle.sides[0].id);
  const sheetOf = (name) =>
    writeSheet(
      GAMES.get(battle.ruleset),
      battle.tables,
      [{ name: "Picket", members: [{ ...squad.members[0], name }] }],
      WORDS.en,
    );

  it("is never a formula, and comes back as it was", async () => {
    const names = fc.oneof(
      fc.constantFrom(...HOSTILE_NAMES, "+1", "-1", "@SUM(A1)", "'=1", "Total"),
      fc.string({ minLength: 1 }).map((text) => text.replace(/ +/g, " ").trim() || "x"),
    );
    await fc.assert(
      fc.asyncProperty(names, async (name) => {
        const cells = Papa.parse(await sheetOf(name), { delimiter: "," }).data.flat();
        expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
        expect(rollOf(await armyIn(await sheetOf(name)))).toEqual({ Picket: [`1 ${name}`] });
      }),
      { seed: 6, numRuns: 200 },
    );
  });
});

describe("an army that joins a battle", () => {
  it("stands on free ground in its side's deployment, twice over with no id shared", async () => {
    const army = await armyIn(PLAIN);
    const start = GAMES.openScenario("patrol");
    const [, side] = start.sides;
    const battle = withArmy(withArmy(start, army, side), army, side);
    battleSchema(army.ruleset).parse(battle);
    const standing = battle.figures.filter(({ presence }) => presence === "table");
    const arrived = standing.filter(({ id }) => !start.figures.some((old) => old.id === id));
    expect(arrived).toHaveLength(24);
    for (const figure of arrived) {
      expect([figure.side, contains(side.deployment, figure.at)]).toEqual([side.id, true]);
      expect(
        hasRoom(
          battle.table,
          figure,
          standing.filter((other) => other !== figure),
        ),
      ).toBe(true);
    }
    const exported = await armyIn(
      await writeSheet(
        GAMES.get(battle.ruleset),
        battle.tables,
        squadsOf(battle, side.id).slice(-4),
        WORDS.en,
      ),
    );
    expect(rollOf(exported)).toMatchObject({
      Picket: ["1 Captain Théo", "4 Rifleman"],
      Drovers: ["1 Headman", "6 Drover"],
    });
  });

  it("counts its mounts toward the limit on figures", async () => {
    const army = await armyIn(csv([HEADER, BODY[0].with(2, 1000)]));
    expect(piecesIn(army)).toBe(2000);
  });
});
