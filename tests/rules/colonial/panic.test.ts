import { expect, test } from "vitest";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { act, move, rollsOf, wall } from "../game.ts";
import { Field, LOW, reserves, tablesWith, terms } from "./field.ts";

/** Ann can shoot Zed, whose own edge is the east. */
function underFire(troop = "warrior", blue = {}, options = {}) {
  return new Field(
    {
      red: { ann: ["private", 90, 50], bob: ["private", 90, 45], lt: ["lieutenant", 70, 50] },
      blue: { zed: [troop, 100, 50], chief: ["induna", 190, 190], ...reserves("r", 150, 190), ...blue },
    },
    options,
  );
}
const graze = (game, ...dice) => game.send(act("fire", "ann", "zed"), [9, 9, ...dice]);
const tested = (entry) => rollsOf(entry, "panic").map(({ figure }) => figure);

test.each([
  ["private", "average"],
  ["guard", "d6"],
  ["warrior", "d6"],
])("C31, C38: a light wound makes a %s test on the %s", (troop, die) => {
  expect(rollsOf(graze(underFire(troop), 3), "panic")).toMatchObject([
    { die, figure: "zed", outcome: "steady" },
  ]);
});

test("C39: a volley is one command, so two light wounds bring one test", () => {
  expect(tested(underFire().send(act("fire", ["ann", "bob"], "zed"), [9, 9, 9, 9, 3]))).toEqual(["zed"]);
});

test("C39: two causes give one test, at -1", () => {
  const game = underFire("induna", { near: ["warrior", 105, 50] });
  expect(rollsOf(game.send(act("fire", "ann", "zed"), [9, 0, 6]), "panic").map(terms)).toEqual([
    { furtherCauses: -1, noLeader: -1 },
  ]);
});

test("C30: a stunned figure takes no test", () => {
  const game = underFire();
  game.set("zed", { stunned: 2 });
  expect(tested(graze(game))).toEqual([]);
});

test("C41: three left of five are more than half", () => {
  const game = underFire("warrior", { yan: ["warrior", 110, 30] });
  game.remove("r1", "r2");
  expect(rollsOf(graze(game, 3), "panic").map(terms)).toEqual([{}]);
});

test("C39, example 7: four causes at once give one test, at -2", () => {
  const game = new Field({
    red: { ann: ["private", 90, 50], bob: ["private", 90, 55] },
    blue: { chief: ["induna", 100, 50], zed: ["warrior", 100, 55] },
  });
  const frights = ["lightWound", "leaderDown", "mateKilled", "halfStrength"].map((cause) => ({
    figure: "zed",
    cause,
    from: { x: 0, y: 0 },
  }));
  const entry = game.send(editCommand(game.battle, { turn: { ...game.battle.turn, frights } }), [5]);
  expect(rollsOf(entry).map(terms)).toEqual([{ furtherCauses: -2 }]);
});

test("C39, C41: a leader shot beside the last of his squad gives three causes, a reduced squad and no leader", () => {
  const game = new Field({
    red: { ann: ["private", 90, 50] },
    blue: { chief: ["induna", 100, 50], zed: ["warrior", 100, 55] },
  });
  const entry = game.send(act("fire", "ann", "chief"), [9, 0, 6]);
  expect(rollsOf(entry, "panic").map(terms)).toEqual([{ furtherCauses: -2, reducedSquad: -1, noLeader: -1 }]);
});

test("C40: a squad-mate killed within 10 cm is a cause", () => {
  const game = underFire("warrior", { near: ["warrior", 112.5, 50], far: ["warrior", 100, 62.6] });
  expect(tested(game.send(act("fire", "ann", "zed"), [9, 0, 6]))).toEqual(["near"]);
});

test("C40: a leader seriously wounded within 30 cm is a cause", () => {
  const game = underFire("induna", { near: ["warrior", 132.5, 50], far: ["warrior", 100, 82.6] });
  expect(tested(game.send(act("fire", "ann", "zed"), [9, 3, 1, 6]))).toEqual(["near"]);
});

test("C40: the whole squad tests as it drops to half strength, and not again", () => {
  const game = underFire("warrior", { yan: ["warrior", 110, 30], kit: ["warrior", 20, 190] });
  game.remove("r1", "r2");
  expect(tested(game.send(act("fire", "ann", "zed"), [9, 0, 6, 6, 6]))).toEqual(["chief", "yan", "kit"]);
  expect(tested(game.send(act("fire", "bob", "yan"), [9, 0]))).toEqual([]);
});

test("C40: a cause can be switched off", () => {
  const game = underFire("warrior", {}, { tables: tablesWith({ "panic.causes.lightWound": false }) });
  expect(tested(graze(game))).toEqual([]);
});

test.each([
  [3, [100, 50], []],
  [2, [100, 50], ["hesitant"]],
  [1, [115, 50], ["hesitant"]],
])("C41: a total of %d leaves the figure at %j, marked %j", (die, at, markers) => {
  const game = underFire();
  graze(game, die);
  expect([game.at("zed"), game.markers("zed")]).toEqual([at, markers]);
});

test("C42: a hesitant figure may not approach, aim or charge, but may draw back and shoot", () => {
  const game = underFire();
  game.set("ann", { nerve: "hesitant" });
  game.set("bob", { nerve: "hesitant" });
  for (const command of [move("ann", [[91, 50]]), move("ann", [[97.5, 50]]), act("aimedFire", "ann", "zed")])
    expect(game.refusal(command)).toBe("hesitant");
  game.send(move("ann", [[85, 50]]));
  game.send(act("fire", "bob", "zed"), [0]);
});

function routed(options) {
  const game = underFire("warrior", {}, options);
  game.set("chief", { stunned: 9 });
  game.set("zed", { prone: true });
  graze(game, 1);
  return game;
}

test("C41, C42: at 0 a figure gets up and runs for its own edge, with no fall test, and again each move", () => {
  const game = routed();
  expect([game.at("zed"), game.markers("zed")]).toEqual([
    [125, 50],
    ["ran", "hesitant !"],
  ]);
  game.endMove();
  expect([game.at("zed"), game.refusal(move("zed", [[151, 50]]))]).toEqual([[150, 50], "isFleeing"]);
});

test("C42: a fleeing figure is lost on leaving the table, and a failed test makes it no worse", () => {
  const game = routed();
  game.endMove();
  game.endMove(1);
  game.endMove();
  game.endMove(1);
  expect(game.figure("zed").presence).toBe("table");
  game.endMove();
  expect(game.figure("zed").presence).toBe("gone");
});

test("C42: each steady test after a whole move is one step better", () => {
  const game = routed();
  for (const nerve of ["hesitant", "steady"]) {
    game.endMove();
    game.endMove(4);
    expect(game.condition("zed").nerve).toBe(nerve);
  }
});

test("C42: a fleeing figure goes round a wall", () => {
  const { x, y } = routed({ walls: [wall([105, 45], [105, 70])] }).figure("zed").at;
  expect([x > 115, y < 45]).toEqual([true, true]);
});

test("C42: one that cannot move stays, and is hesitant", () => {
  const corners = [
    [98.75, 48.75],
    [101.25, 48.75],
    [101.25, 51.25],
    [98.75, 51.25],
  ];
  const game = routed({ walls: corners.map((from, index) => wall(from, corners[(index + 1) % 4], LOW)) });
  expect([game.at("zed"), game.condition("zed").nerve]).toEqual([[100, 50], "hesitant"]);
});

test("C42: falling back leaves a melee, and there is no retest in the move that it happened in", () => {
  const game = new Field({
    blue: { zed: ["warrior", 50, 50], chief: ["induna", 190, 190] },
    red: { ann: ["private", 52.5, 50] },
  });
  game.endMove(6, 1, 9, 1);
  expect([game.at("zed"), game.condition("zed").nerve]).toEqual([[35, 50], "hesitant"]);
});

test("C30, C42: a wounded figure that flees from the ground gets up and goes half a walk", () => {
  const game = new Field({ red: { ann: ["private", 50, 50] }, blue: { zed: ["warrior", 150, 150] } });
  game.set("ann", { wounds: 1, prone: true, nerve: "fleeing" });
  game.endRound();
  expect([game.at("ann"), game.markers("ann")]).toEqual([
    [44, 50],
    ["seriousWound", "hesitant !"],
  ]);
});

test("C30, C42: a fleeing figure that is stunned lies still, takes no test, and runs on when it comes round", () => {
  const game = new Field({ red: { ann: ["private", 50, 50] }, blue: { zed: ["warrior", 150, 150] } });
  game.set("ann", { wounds: 1, prone: true, stunned: 1, nerve: "fleeing" });
  game.endRound();
  expect(game.at("ann")).toEqual([50, 50]);
  game.endRound();
  expect(game.at("ann")).toEqual([44, 50]);
});
