import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { warningsOn } from "../../src/formats/battles/battle-file.ts";
import { readOwnScenarios, setUpOf, writeOwnScenarios } from "../../src/formats/own-scenarios.ts";
import { pictureIn } from "../../src/formats/picture.ts";
import { readScenarioFile, writeScenarioFile } from "../../src/formats/scenario.ts";
import { GAMES } from "../../src/games/index.ts";
import { battleParts, figureSchema, squadSchema } from "../../src/rules/battle/schema.ts";
import { BOTH } from "../rules/both-games.ts";
import { battleOf, Game, wall } from "../rules/game.ts";
import { anyEditedScenario, anySetUp, OF_ONE_PLAYING, PHOTOS } from "./generated-set-ups.ts";
import { png } from "./made-up.ts";
import { played } from "./played.ts";
import { read, refusalOf, said } from "./reading.ts";

const PICTURE = pictureIn(new Uint8Array(png(3, 2)));
const RUNS = { seed: 25, numRuns: 80, endOnFailure: true };

describe.each(BOTH)("a set-up for $id", ({ ruleset, man }) => {
  const troops = ruleset.troops(ruleset.tables);
  const rider = Object.keys(troops).find((id) => troops[id].mount);
  const pair = battleOf(ruleset, { red: { ann: [man, 10, 10] }, blue: { bob: [man, 190, 10] } });
  const fileWith = (squad) => {
    const file = JSON.parse(writeScenarioFile(ruleset, pair));
    Object.assign(file.squads[0], squad);
    return JSON.stringify(file);
  };

  async function expectToComeBack(battle) {
    const pictures = new Map(battle.picture ? [[battle.picture.source, PICTURE]] : []);
    const { saved } = await read(writeScenarioFile(ruleset, battle, pictures));
    expect(saved.journal.start).toEqual(battle);
    expect(saved.pictures).toEqual(pictures);
    expect(saved.warnings).toEqual([]);
    const own = [{ id: "own", battle }];
    expect(readOwnScenarios(GAMES, JSON.parse(JSON.stringify(writeOwnScenarios(own))))).toEqual(own);
  }

  test("comes back from its file and from the list of scenarios, whatever the schema allows", () =>
    fc.assert(fc.asyncProperty(anySetUp(ruleset), expectToComeBack), RUNS));

  test("comes back after the GM has changed it by commands", () =>
    fc.assert(
      fc.asyncProperty(anyEditedScenario(ruleset), (journal) => expectToComeBack(setUpOf(journal))),
      { ...RUNS, numRuns: 15 },
    ));

  test("is generated with more than one value in every field that a scenario keeps", () => {
    const battles = fc.sample(anySetUp(ruleset), RUNS);
    const figures = battles.flatMap((battle) => battle.figures);
    const squads = battles.flatMap((battle) => battle.squads);
    const fixed = (shape, items) =>
      Object.keys(shape).filter((key) => new Set(items.map((item) => JSON.stringify(item[key]))).size < 2);
    const conditions = figures.map(({ condition }) => condition);
    expect(fixed(battleParts(ruleset), battles)).toEqual(["ruleset", ...Object.keys(OF_ONE_PLAYING)]);
    expect(fixed(squadSchema.shape, squads)).toEqual(["player"]);
    expect(fixed(figureSchema(ruleset).shape, figures)).toEqual([]);
    expect(fixed(ruleset.schemas.condition.shape, conditions)).toEqual([]);
  });

  test("comes back at the limits, with a photo that is written once", async () => {
    const art = `data:image/png;base64,${"A".repeat(39_000)}`;
    const [squad, figure] = [pair.squads[0], pair.figures[0]];
    const ids = Array.from({ length: 2000 }, (_, index) => `n${index}`);
    const walls = Array.from({ length: 50_000 }, (_, index) => wall([index / 300, 1], [index / 300, 2]));
    const battle = {
      ...pair,
      table: { ...pair.table, walls },
      squads: ids.map((id) => ({ ...squad, id, leader: null })),
      figures: ids.map((id) => ({ ...figure, id, squad: id, art })),
    };
    const text = writeScenarioFile(ruleset, battle);
    expect(text.split(art)).toHaveLength(2);
    expect((await read(text)).saved.journal.start).toEqual(battle);
  });

  test("keeps the default tables where house rules are in force, unless its file names none", () => {
    const house = { ...ruleset.tables, things: { ...ruleset.tables.things, reach: 7 } };
    const file = JSON.parse(writeScenarioFile(ruleset, pair));
    expect(readScenarioFile(ruleset, file, house).battle.tables).toEqual(ruleset.tables);
    expect(readScenarioFile(ruleset, { ...file, tables: undefined }, house).battle.tables).toEqual(house);
  });

  test("has a field written only where it differs from the usual", () => {
    const game = new Game(ruleset, battleOf(ruleset, { red: { ann: [rider, 10, 10], amy: [man, 20, 10] } }));
    game.send({ type: "set", figure: "amy", changes: { presence: "gone", condition: { prone: true } } });
    const file = JSON.parse(writeScenarioFile(ruleset, game.battle));
    expect(file.settings).toEqual({});
    expect(file.squads[0].members).toEqual([
      { troop: rider, id: "ann", name: "ann", at: [{ x: 10, y: 10 }] },
      {
        troop: man,
        id: "amy",
        name: "amy",
        at: [{ x: 20, y: 10 }],
        presence: "gone",
        condition: { prone: true },
      },
    ]);
  });

  test("that is written by hand has each mount face, and leave the table, with its rider", async () => {
    const members = [{ troop: rider, count: 2, facing: 45, presence: "reserve", mount: { tags: ["grey"] } }];
    const { figures } = (await read(fileWith({ members }))).saved.journal.start;
    expect(figures.slice(0, 4)).toMatchObject(
      [[], ["grey"], [], ["grey"]].map((tags) => ({ facing: 45, presence: "reserve", tags })),
    );
  });

  test.each([
    ["squads.0.leader", { leader: "nobody" }],
    ["squads.0.members.0.joinedTo", { members: [{ troop: man, joinedTo: "nobody" }] }],
    ["squads.0.members.0.seenBy", { members: [{ troop: man, seenBy: ["nobody"] }] }],
    ["squads.0.members.0.presence", { members: [{ troop: man, presence: "joined" }] }],
    ["squads.0.members.0.mount", { members: [{ troop: man, mount: { facing: 1 } }] }],
    ["squads.0.members.0.crew", { members: [{ troop: man, crew: [{ facing: 1 }] }] }],
    ["squads.0.members.0.condition.prone", { members: [{ troop: man, condition: { prone: "yes" } }] }],
  ])("is told of a fault at %s", async (path, squad) => {
    expect(await refusalOf(fileWith(squad))).toContain(`“${path}”`);
  });

  test("names the squad whose figures do not fit, and how many", async () => {
    // The table has room for one such base, and for Bob in a corner.
    const file = JSON.parse(
      fileWith({ at: { x: 5, y: 5 }, members: [{ troop: { ...troops[man], base: 10 }, count: 4 }] }),
    );
    const text = JSON.stringify({ ...file, table: { ...file.table, width: 12, height: 12 } });
    const notes = warningsOn((await read(text)).saved).filter(({ key }) => key === "setUp.noRoom");
    expect(said(notes)).toEqual([
      "3 figures of “red” do not fit on the table. Make the table larger, or the squad smaller.",
    ]);
  });

  test("leaves out a picture that could not be fetched", async () => {
    const battle = { ...pair, picture: { source: "lost", width: 3, height: 2 } };
    expect((await read(writeScenarioFile(ruleset, battle))).saved.journal.start).toEqual(pair);
  });

  test("has each photo under `photos`, and refers to it by id", () => {
    const battle = { ...pair, figures: pair.figures.map((figure) => ({ ...figure, art: PHOTOS[0] })) };
    const { photos, squads } = JSON.parse(writeScenarioFile(ruleset, battle));
    expect(photos).toEqual({ [squads[1].members[0].troop.art.photo]: PHOTOS[0] });
  });

  describe("and the computer", () => {
    const handOver = { type: "assign", squads: ["blue"], computer: true, level: "hard" };
    const begin = (game) => {
      const { entries } = played(game.battle, 1);
      game.journal.append({ ...entries[0], id: "begin" });
    };

    test("keeps a side that was handed over while it was being set up, but no player", () => {
      const game = new Game(ruleset, pair);
      game.send(handOver);
      game.send({ type: "assign", squads: ["red"], player: "pat" });
      expect(setUpOf(game.journal).squads).toMatchObject([
        { player: null, computer: false },
        { computer: true, level: "hard" },
      ]);
    });

    test.each(["opened", "handed over"])("takes nothing from a solo game whose enemy was %s", (how) => {
      const squads = pair.squads.map((squad) => ({ ...squad, computer: squad.id === "blue", level: "easy" }));
      const game = new Game(ruleset, how === "opened" ? { ...pair, squads } : pair);
      if (how !== "opened") game.send(handOver);
      begin(game);
      expect(setUpOf(game.journal)).toEqual(pair);
      game.send({ type: "rewind" });
      expect([game.battle.stage, setUpOf(game.journal)]).toEqual(["setUp", pair]);
    });

    test("keeps the computer's side of a game under way if that is asked for", () => {
      const game = new Game(ruleset, pair);
      begin(game);
      game.send(handOver);
      expect(setUpOf(game.journal, true).squads).toMatchObject([
        { computer: false },
        { computer: true, level: "hard" },
      ]);
    });
  });
});
