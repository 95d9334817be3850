import { describe, expect, test } from "vitest";
import { readJournal } from "../../../src/formats/battles/journal.ts";
import { GAMES } from "../../../src/games/index.ts";
import { isOnTable } from "../../../src/rules/battle/figure.ts";
import { battleSchema } from "../../../src/rules/battle/schema.ts";
import { battlefield } from "../../../src/games/colonial/campaign/rules/battlefield.ts";
import { meetingsOn } from "../../../src/games/colonial/campaign/rules/meeting.ts";
import { newsOf } from "../../../src/games/colonial/campaign/rules/news.ts";
import { campaign } from "../../../src/games/colonial/campaign/rules/ruleset.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { areasAt } from "../../../src/rules/geometry/ground.ts";
import { hasRoom } from "../../../src/rules/geometry/passage.ts";
import { centroid, distance } from "../../../src/rules/geometry/point.ts";
import { cardOf } from "../../../src/view/card/card.ts";
import { act, notesOf } from "../game.ts";
import { Campaign, march } from "./map.ts";

const meetings = (game) => meetingsOn(game.battle).map((meeting) => meeting.map(({ id }) => id));
const facing = (rows, column, row = 0, team = "blue") =>
  new Campaign(rows, { red: [["lancer"], 0, 0], blue: [["warrior"], column, row, team] });

describe("C50: meeting", () => {
  test.each([
    ["8 squares apart", [".........."], 8, 0, true],
    ["9 squares apart", [".........."], 9, 0, false],
    ["with a hill between", ["..^.."], 4, 0, false],
    ["with a road in hills between", ["..#.."], 4, 0, false],
    ["with a river between", ["..~.."], 4, 0, true],
    ["standing on hills", ["#...^"], 4, 0, true],
    ["past the corners of two hills", [".^", "^."], 1, 1, true],
    ["across the edge of a hill", [".^.", "..."], 2, 1, false],
  ])("hostile squads %s", (_, rows, column, row, meet) => {
    const game = facing(rows, column, row);
    expect(meetings(game)).toEqual(meet ? [["red", "blue"]] : []);
    expect(game.battle.figures.map(({ hidden }) => hidden)).toEqual([!meet, !meet]);
  });

  test("allies do not meet, but both join a meeting with an enemy that each can see", () => {
    const squads = { red: [["private"], 0, 0], pink: [["private"], 2, 0, "red"] };
    expect(meetings(new Campaign([".".repeat(12)], { ...squads, blue: [["warrior"], 11, 0] }))).toEqual([]);
    expect(meetings(new Campaign([".".repeat(12)], { ...squads, blue: [["warrior"], 8, 0] }))).toEqual([
      ["red", "pink", "blue"],
    ]);
  });

  test("a march ends in the square where it meets an enemy, and cannot be taken back", () => {
    const game = facing(["=".repeat(11)], 10);
    expect(notesOf(game.send(game.dragged("red", 4, 0)))).toContain("squadsMeet");
    expect(game.square("red")).toEqual([2, 0]);
    expect(game.attempt(march("red", [1, 0])).code).toBe("marchIsOver");
    expect(game.attempt({ type: "undo" }).code).toBe("enemyWasSeen");
  });

  test("squads that part are unseen again", () => {
    const game = facing([".........."], 8);
    game.send(act("endMarch"));
    game.send(march("blue", [9, 0]));
    expect(game.battle.figures.map(({ hidden }) => hidden)).toEqual([true, true]);
  });

  test("a plan does not give away an unseen enemy in its way", () => {
    const game = facing(["=#=="], 2);
    const plan = campaign.movement.plan(
      game.battle,
      game.figure("red"),
      [5, 15, 25].map((x) => ({ x, y: 5 })),
    );
    expect(plan.objections).toEqual([]);
  });

  test("an unseen march and its dice make a card for its own side alone, even when read from a store", () => {
    const game = facing([".:.........."], 11);
    game.send(march("red", [1, 0]), [0]);
    const journal = readJournal(GAMES, game.journal.start, JSON.parse(JSON.stringify(game.journal.entries)));
    expect(cardOf(GAMES, journal, 1)).toBeUndefined();
    expect(cardOf(GAMES, journal, 1, ["blue"])).toBeUndefined();
    expect(cardOf(GAMES, journal, 1, ["red"]).lines.map((line) => line.note ?? line.reason)).toEqual([
      "fall",
      "marched",
      "heldAtFord",
    ]);
  });
});

describe("C50: from the map to a table and back", () => {
  function opened() {
    const rows = Array.from({ length: 12 }, (_, row) => (row === 5 ? "=======:======" : ".......~......"));
    const game = new Campaign(rows, {
      red: [["private", "private", "lancer", "lieutenant", "ox"], 5, 5],
      blue: [["warrior", "warrior", "induna"], 9, 5],
    });
    game.send({ type: "assign", squads: ["blue"], player: "bea" });
    const table = battlefield(game.battle, meetingsOn(game.battle)[0]);
    game.send({ type: "report", news: { kind: "opened", table: "t1", banners: ["red", "blue"] } });
    return { game, table };
  }
  const altered = (table, changes) => ({
    ...table,
    figures: table.figures.map((figure) => ({ ...figure, ...changes[figure.id] })),
  });
  const roll = (game, id) =>
    game
      .figure(id)
      .profile.members.map(({ troop }) => `${troop.kind} ${troop.art}${troop.mount ? " mounted" : ""}`);
  const LOST = { presence: "casualty" };

  test("the table is the ground round the meeting, with each squad at its spot and under its player", () => {
    const { table } = opened();
    expect(battleSchema(colonial).parse(table)).toEqual(table);
    // Three squares on each side of columns 5 to 9 and of row 5.
    expect([table.table.width, table.table.height]).toEqual([110, 70]);
    expect(table.settings.rounds).toBe(8);
    expect(areasAt(table.table, { x: 55, y: 35 })).toMatchObject([{ look: "ford", ground: "difficult" }]);
    expect(areasAt(table.table, { x: 55, y: 15 })).toMatchObject([{ look: "water", ground: "impassable" }]);

    const standing = table.figures.filter(isOnTable);
    const middleOf = (squad) => centroid(standing.filter((each) => each.squad === squad).map(({ at }) => at));
    expect(distance(middleOf("red"), { x: 35, y: 35 })).toBeLessThan(4);
    expect(distance(middleOf("blue"), { x: 75, y: 35 })).toBeLessThan(4);
    expect(standing.every((figure) => hasRoom(table.table, figure, standing))).toBe(true);
    expect(table.squads).toMatchObject([
      { strength: 4, player: null },
      { strength: 3, player: "bea" },
    ]);
    expect(table.sides.map(({ edge }) => edge)).toEqual(["west", "east"]);
    expect([standing[0].facing, standing.at(-1).facing]).toEqual([270, 90]);
  });

  test("squads at a table neither march nor go to a second one", () => {
    const { game } = opened();
    expect(meetings(game)).toEqual([]);
    expect(game.attempt(march("red", [4, 5])).code).toBe("atATable");
    const again = { kind: "opened", table: "t2", banners: ["red", "blue"] };
    expect(game.attempt({ type: "report", news: again }).code).toBe("atATable");
  });

  test("the killed, the fled and a dead horse are lost on the map, exactly once", () => {
    const { game, table } = opened();
    const fought = altered(table, { "red-1": LOST, "red-3-mount": LOST, "blue-1": { presence: "gone" } });
    const report = { type: "report", news: newsOf("t1", fought) };
    game.send(report);
    expect(roll(game, "red")).toEqual(["figure soldier", "figure lancer", "leader officer", "mount ox"]);
    expect(roll(game, "blue")).toEqual(["figure zulu", "leader induna"]);
    expect(game.attempt(report).code).toBe("alreadyBack");
    expect(
      readJournal(GAMES, game.journal.start, JSON.parse(JSON.stringify(game.journal.entries))).battle,
    ).toEqual(game.battle);
  });

  test("a successor stays the leader, and an animal goes with whoever leads it", () => {
    const { game, table } = opened();
    const { condition } = table.figures.find(({ id }) => id === "blue-2");
    const fought = altered(table, {
      "blue-3": LOST,
      "blue-2": { condition: { ...condition, leads: "red-5" } },
      "red-5": { tags: ["cattle"] },
    });
    fought.squads = table.squads.with(1, { ...table.squads[1], leader: "blue-1" });
    game.send({ type: "report", news: newsOf("t1", fought) });
    expect(roll(game, "blue")).toEqual(["mount ox", "leader zulu", "figure zulu"]);
    expect([game.figure("red").tags, game.figure("blue").tags]).toEqual([[], ["cattle"]]);
  });

  test("a squad with nobody left leaves the map, and the last team wins", () => {
    const { game, table } = opened();
    game.send({
      type: "report",
      news: newsOf("t1", altered(table, { "blue-1": LOST, "blue-2": LOST, "blue-3": LOST })),
    });
    expect(game.figure("blue").presence).toBe("casualty");
    expect(game.battle.result.winners).toEqual(["red"]);
  });

  test("squads whose table is gone come back as they went", () => {
    const { game } = opened();
    game.send({ type: "report", news: newsOf("t1", undefined) });
    expect(roll(game, "red")).toHaveLength(5);
    game.send(march("red", [4, 5]));
  });

  test("only the GM reports, and only what makes sense", () => {
    const { game } = opened();
    const player = { id: "bea", gm: false, squads: ["blue"] };
    expect(game.attempt({ type: "report", news: newsOf("t1", undefined) }, [], player).code).toBe("gmOnly");
    expect(game.attempt({ type: "report", news: { kind: "fought", table: "t1" } }).code).toBe("malformed");
  });
});
