import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject } from "../../scripts/project.ts";
import { warningsOn, writeBattleFile } from "../../src/formats/battles/battle-file.ts";
import { readScenarioFile, scenarioJsonSchema, writeScenarioFile } from "../../src/formats/scenario.ts";
import { readCommand } from "../../src/rules/commands/command.ts";
import { editCommand } from "../../src/rules/commands/edits.ts";
import { explain } from "../../src/rules/commands/refusal.ts";
import { BOTH } from "../rules/both-games.ts";
import { area, battleOf, Game, wall } from "../rules/game.ts";
import { read, refusalOf, said } from "./reading.ts";

const many = (count, item) => Array.from({ length: count }, (_, index) => ({ ...item, id: `n${index}` }));
const SECOND = { kind: "round", round: 2 };
const EVENT = { id: "e", name: "Dusk", triggers: [SECOND], effects: [] };
const CART = { id: "cart", name: "Cart", kind: "wagon", at: { x: 50, y: 50 }, base: 6 };
const RULE = { name: "Keen", effect: { kind: "reminder" } };
const group = (inner) => ({ kind: "any", of: [inner] });

describe.each(BOTH)("a scenario file for $id", ({ id, ruleset, man }) => {
  const battle = battleOf(ruleset, { red: { ann: [man, 10, 10] }, blue: { bob: [man, 190, 10] } });
  const fileWith = (change) => {
    const file = JSON.parse(writeScenarioFile(ruleset, battle));
    change(file);
    return JSON.stringify(file);
  };
  const notesOn = async (text) => said(warningsOn((await read(text)).saved));
  const unknown = (path, like) =>
    `The key “${path}” is unknown, and was left out.${like ? ` Did you mean “${like}”?` : ""}`;

  test.each([1, 2])(
    "of version %i opens, and names each unknown key with the broken references",
    async (version) => {
      const text = fileWith((file) => {
        file.version = version;
        file.settings = { round: 3 };
        const troop = { ...ruleset.troops(ruleset.tables)[man], rules: [{ ...RULE, wehn: [] }] };
        file.squads[0].members[0] = {
          troop: { ...troop, profile: { ...troop.profile, luck: 1 } },
          hiden: true,
        };
        file.events = [{ ...EVENT, triggers: [group({ kind: "breaks", squad: "gone", Not: true })] }];
        file.author = "Me";
        file.tables = { ...ruleset.tables, extra: 1 };
      });
      expect((await notesOn(text)).sort()).toEqual(
        [
          unknown("settings.round", "rounds"),
          unknown("squads.0.members.0.troop.profile.luck"),
          unknown("squads.0.members.0.troop.rules.0.wehn", "when"),
          unknown("squads.0.members.0.hiden", "hidden"),
          unknown("events.0.triggers.0.of.0.Not", "not"),
          unknown("author"),
          unknown("tables.extra"),
          "Event “Dusk” names a squad that does not exist: “gone”.",
        ].sort(),
      );
    },
  );

  test("that cannot be read has all its faults named at once", async () => {
    const refusal = await refusalOf(
      fileWith((file) => {
        file.events = [{ ...EVENT, triggers: [{ knid: "round", round: 2 }], repeat: true }];
        file.things = [{ ...CART, base: 51 }];
      }),
    );
    for (const part of [
      "“events.0.triggers.0.knid” (there is no such key)",
      "“events.0.repeat” (there is no such key)",
      "“events.0.triggers.0.kind” (it must be one of: round, ",
      "“things.0.base” (it must be at most 50)",
    ])
      expect(refusal).toContain(part);
    expect(refusal).not.toContain("triggers.0.round");
  });

  test.each([
    ["a wrong value", (file) => (file.name = 7)],
    ["an unknown troop type", ({ squads }) => (squads[1].members[0].troop = "dragon")],
    ["an id that is used twice", ({ events }) => events.push(EVENT)],
  ])("that is refused for %s has its broken references named too", async (_, spoil) => {
    const refusal = await refusalOf(
      fileWith((file) => {
        const falls = (who) => ({ kind: "falls", who });
        file.squads[0].members.push({ troop: man, tags: ["spy"] });
        file.places = [{ id: "well", name: "Well", at: CART.at, radius: 2 }];
        file.sides[1].aims = [
          { kind: "bring", place: "well", tag: "spy", points: 1 },
          { kind: "bring", place: "ford", tag: "gold", points: 1 },
        ];
        file.things = [{ ...CART, heldBy: "zed", side: "red" }];
        const effects = [
          { kind: "arrive", squad: "blue", edge: "east" },
          { kind: "arrive", squad: "help", edge: "east" },
          { kind: "terrain", piece: "gate", becomes: "removed" },
          { kind: "end", winner: "green" },
        ];
        file.events = [{ ...EVENT, triggers: ["ann", "red-2", "cart", "spy", "king"].map(falls), effects }];
        spoil(file);
      }),
    );
    const named = [...refusal.matchAll(/“([\w.]+)” \(it names “([\w-]+)”, which does not exist\)/g)];
    expect(named.map(([, field, name]) => `${field} ${name}`)).toEqual([
      "sides.1.aims.1 ford",
      "sides.1.aims.1 gold",
      ...["king", "help", "gate", "green"].map((name) => `events.0 ${name}`),
      "things.0 zed",
    ]);
  });

  test("is told of an event that would make ground of a wall, or a wall of ground", async () => {
    const text = fileWith((file) => {
      file.table.walls = [wall([50, 50], [60, 50], { id: "gate" })];
      file.table.areas = [area(80, 80, 90, 90, { id: "ford" })];
      const effects = ["gate", "ford"].flatMap((piece) =>
        ["low", "impassable", "removed"].map((becomes) => ({ kind: "terrain", piece, becomes })),
      );
      file.events = [{ ...EVENT, effects }];
    });
    expect(await notesOn(text)).toEqual(
      ["gate", "ford"].map(
        (piece) => `Event “Dusk” cannot change “${piece}”: a wall cannot become ground, nor ground a wall.`,
      ),
    );
  });

  test("is told which id it uses twice, and not that it is damaged", async () => {
    const refusal = await refusalOf(
      fileWith((file) => {
        file.events = [EVENT, { ...EVENT, repeat: true }];
        file.squads[0].members = [{ troop: man, id: "twin", count: 3 }];
      }),
    );
    expect(refusal).toContain("“events.1.repeat” (there is no such key)");
    expect(refusal.match(/“\w+” \(more than one has the id “\w+”\)/g)).toEqual([
      "“figures” (more than one has the id “twin”)",
      "“events” (more than one has the id “e”)",
    ]);
  });

  test("opens with a note if places or pieces of terrain share an id, and so does its saved battle", async () => {
    const well = { id: "well", name: "Well", at: CART.at, radius: 2 };
    const text = fileWith((file) => {
      file.places = [well, well, well, { ...well, id: "gate" }];
      file.table.walls = [wall([80, 80], [90, 80], { id: "gate" }), wall([80, 90], [90, 90])];
      file.table.areas = [area(100, 100, 110, 110, { id: "gate" })];
    });
    const notes = [
      "More than one place has the id “well”, so aims and events cannot tell them apart.",
      "More than one piece of terrain has the id “gate”, so events and edits cannot tell them apart.",
    ];
    expect(await notesOn(text)).toEqual(notes);
    const { journal } = (await read(text)).saved;
    expect(await notesOn(writeBattleFile(journal))).toEqual(notes);
  });

  test("is told of a value that is left out, a comment and a last comma", async () => {
    const sound = fileWith(() => undefined);
    expect(await refusalOf(fileWith(({ sides }) => delete sides[0].name))).toContain(
      "“sides.0.name” (it needs a value)",
    );
    expect(await refusalOf(`// Mine\n${sound}`)).toBe("The file is not valid JSON: see line 1.");
    expect(await refusalOf(`${sound.slice(0, -1)},\n}`)).toBe("The file is not valid JSON: see line 2.");
  });

  test("is told which sides and troop types its squads may name", async () => {
    const refusal = await refusalOf(
      fileWith(({ squads }) => {
        squads[0].side = "green";
        squads[1].members[0].troop = "dragon";
      }),
    );
    expect(refusal).toContain("“squads.0.side” (it must be one of: red, blue)");
    expect(refusal).toMatch(new RegExp(`“squads.1.members.0.troop” \\(it must be one of: .*${man}`));
  });

  test.each([
    ["events", "the list holds at most 200", (file) => (file.events = many(201, EVENT))],
    ["things", "the list holds at most 200", (file) => (file.things = many(201, CART))],
    ["sides", "the list holds at most 32", (file) => (file.sides = many(33, file.sides[0]))],
    [
      "places",
      "the list holds at most 100",
      (file) => (file.places = many(101, { name: "", at: CART.at, radius: 1 })),
    ],
    [
      "sides.0.aims",
      "the list holds at most 50",
      ({ sides }) => (sides[0].aims = Array(51).fill({ kind: "award", name: "", points: 1 })),
    ],
    [
      "events.0.triggers",
      "the list holds at most 10",
      (file) => (file.events = [{ ...EVENT, triggers: Array(11).fill(SECOND) }]),
    ],
    [
      "events.0.triggers.0.of.0.of.0.kind",
      "groups may be nested at most 2 deep",
      (file) => (file.events = [{ ...EVENT, triggers: [group(group(group(SECOND)))] }]),
    ],
    [
      "squads.0.members.0.tags",
      "the list holds at most 20",
      ({ squads }) => (squads[0].members[0].tags = Array(21).fill("t")),
    ],
    [
      "squads.0.members.0.troop.rules",
      "the list holds at most 40",
      ({ squads }) =>
        (squads[0].members[0].troop = {
          ...ruleset.troops(ruleset.tables)[man],
          rules: Array(41).fill(RULE),
        }),
    ],
    ["name", "it may have at most 200 characters", (file) => (file.name = "n".repeat(201))],
    ["settings.rounds", "it must be at least 1", ({ settings }) => (settings.rounds = 0)],
  ])("is told the limit of %s", async (field, why, change) => {
    expect(await refusalOf(fileWith(change))).toBe(
      `The data goes beyond a limit (the scenario): “${field}” (${why}).`,
    );
  });

  test("of ours has no unknown key, and nor has one that is written from it", () => {
    const folder = inProject(`seeds/${id}/scenarios`);
    for (const name of readdirSync(folder)) {
      const seed = readScenarioFile(ruleset, JSON.parse(readFileSync(`${folder}/${name}`, "utf8")));
      const written = readScenarioFile(ruleset, JSON.parse(writeScenarioFile(ruleset, seed.battle)));
      expect([name, ...said(seed.warnings), ...said(written.warnings)]).toEqual([name]);
    }
  });

  test("has a JSON Schema that allows no unknown key outside its rule tables", () => {
    const open = [];
    JSON.stringify(scenarioJsonSchema(ruleset), (_, part) => {
      if (Object.keys(part?.properties ?? {}).length > 0 && part.additionalProperties !== false)
        open.push(part);
      return part;
    });
    expect(open).toEqual([]);
  });

  test("shares its limits with a battle file and an edit", async () => {
    const things = many(201, CART);
    expect(await refusalOf(writeBattleFile({ start: { ...battle, things }, entries: [] }))).toBe(
      "The data goes beyond a limit (battle): “start.things” (the list holds at most 200).",
    );
    expect(said([explain(new Game(ruleset, battle).attempt(editCommand(battle, { things })))])).toEqual([
      "“things” would go beyond a limit: the list holds at most 200. Nothing was changed.",
    ]);
  });
});

test("a command is told its limit", () => {
  expect(said([explain(readCommand({ type: "note", text: "n".repeat(2001) }))])).toEqual([
    "“text” would go beyond a limit: it may have at most 2000 characters. Nothing was changed.",
  ]);
});

test("a spreadsheet's cell is told its limit", async () => {
  expect(await refusalOf("Name,Troops,Weapon,Points\nScout,regular,rifle,10001")).toBe(
    "Row 2, column “Points”: “10001” goes beyond a limit: it must be at most 10000.",
  );
});
