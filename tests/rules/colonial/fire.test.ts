import { expect, test } from "vitest";
import { act, area, move, rollsOf, wall } from "../game.ts";
import { armed, BUSH, chances, Field, LOW, reserves, share, terms } from "./field.ts";

/** Ann stands `range` cm from Zed, whose centre is at 100, 50. */
function shootingAt(range, { troop = "private", target = "warrior", others = {}, ...options } = {}) {
  const x = 97.5 - range;
  return new Field(
    {
      red: { ann: [troop, x, 50], lt: ["lieutenant", x, 70], ...others },
      blue: { zed: [target, 100, 50], chief: ["induna", 190, 190], ...reserves("r", 150, 190) },
    },
    options,
  );
}
const lowWallAt = (x) => ({ walls: [wall([x, 40], [x, 60], LOW)] });

test.each([
  ["rifle", [3, 5, 7, 8]],
  ["carbine", [3, 5, 7, 9]],
  ["repeater", [4, 5, 7, 9]],
  ["musket", [4, 6, 8, 9]],
  ["revolver", [4, 7, 9]],
  ["bow", [5, 6, 8]],
  ["javelin", [5, 7]],
  ["stone", [6, 8]],
])("the fire table: a %s needs %j, and reaches no further", (weapon, scores) => {
  const troop = armed("private", { weapons: [weapon] });
  const action = scores.length === 2 ? "throw" : "fire";
  const bands = [10, 20, 40, 80].slice(0, scores.length);
  const hits = bands.map((range) => chances(shootingAt(range, { troop }).forecast(action, "ann", "zed")).hit);
  expect(hits).toEqual(scores.map((score) => share(10 - score, 10)));
  expect(shootingAt(bands.at(-1) + 0.1, { troop }).refusal(act(action, "ann", "zed"))).toBe("outOfRange");
});

test.each([
  [20, 0.4],
  [20.1, 0.2],
])("C21, example 3: aimed at %d cm on a runner behind a wall hits %d", (range, hit) => {
  const game = shootingAt(range, lowWallAt(98));
  game.set("zed", { pace: "run" });
  const forecast = game.forecast("aimedFire", "ann", "zed");
  expect([terms(forecast), chances(forecast).hit]).toEqual([{ aimed: 2, heavyCover: -3 }, hit]);
});

test("C21: a gallop protects more than light cover, and counts alone", () => {
  const game = shootingAt(20, { target: "lancer", areas: [area(95, 45, 105, 55, BUSH)] });
  game.set("zed", { pace: "gallop" });
  game.set("ann", { wounds: 1 });
  expect(terms(game.forecast("fire", "ann", "zed"))).toEqual({ targetGalloped: -2, seriousWound: -2 });
});

test.each([
  ["warrior", "run"],
  ["lancer", "trot"],
])("C21: a %s at a %s in the open is hit at -1", (target, pace) => {
  const game = shootingAt(20, { target });
  game.set("zed", { pace });
  expect(terms(game.forecast("fire", "ann", "zed"))).toEqual({ targetRan: -1 });
});

test.each([
  [10.1, 0.5],
  [40.1, 0.2],
])("the fire table: at %d cm a rifle is in the next band, and hits %d", (range, hit) => {
  expect(chances(shootingAt(range).forecast("fire", "ann", "zed")).hit).toBe(hit);
});

test("no face hits by itself", () => {
  const game = shootingAt(80, lowWallAt(98));
  expect(rollsOf(game.send(act("fire", "ann", "zed"), [9]))).toMatchObject([{ outcome: "miss" }]);
});

test("C22: lying prone is light cover", () => {
  const game = shootingAt(20);
  game.set("zed", { prone: true });
  expect(terms(game.forecast("fire", "ann", "zed"))).toEqual({ lightCover: -1 });
});

test.each([
  ["a bush 5 cm before the target", { areas: [area(92, 45, 93.75, 55, BUSH)] }, { lightCover: -1 }],
  ["a bush 5.1 cm before it", { areas: [area(92, 45, 93.65, 55, BUSH)] }, {}],
  [
    "a building that it stands in",
    { areas: [area(98, 45, 105, 55, { cover: "heavy", tall: true })] },
    { heavyCover: -3 },
  ],
  ["a window", { walls: [wall([98, 40], [98, 60], { kind: "window" })] }, { heavyCover: -3 }],
  ["a doorway", { walls: [wall([98, 40], [98, 60], { kind: "doorway" })] }, { heavyCover: -3 }],
])("C22, C23: %s", (_, options, expected) => {
  expect(terms(shootingAt(20, options).forecast("fire", "ann", "zed"))).toEqual(expected);
});

test("C23: cover that the firer touches does not protect the target", () => {
  expect(terms(shootingAt(4, lowWallAt(94.75)).forecast("fire", "ann", "zed"))).toEqual({});
});

test.each([
  ["lineBlocked", { walls: [wall([90, 40], [90, 60])] }],
  ["lineBlockedBy", { others: { bob: ["private", 90, 51] } }],
  ["firingIntoMelee", { others: { bob: ["private", 102.5, 50] } }],
])("C23: a shot is refused with %s", (code, options) => {
  expect(shootingAt(20, options).refusal(act("fire", "ann", "zed"))).toBe(code);
});

test("C17: firing combines with nothing else", () => {
  const game = shootingAt(20);
  game.send(move("lt", [[79, 70]]));
  expect(game.refusal(act("fire", "lt", "zed"))).toBe("takesWholeMove");
  game.send(act("fire", "ann", "zed"), [0]);
  expect(game.refusal(move("ann", [[79, 50]]))).toBe("moveSpent");
});

test("C18, C46: a javelin is thrown on the move at -1, the move goes on, and the thrower is marked blue", () => {
  const game = shootingAt(20, { troop: "warrior" });
  game.send(move("ann", [[80, 50]]));
  expect(terms(rollsOf(game.send(act("throw", "ann", "zed"), [7]))[0])).toEqual({ thrownMoving: -1 });
  game.send(move("ann", [[85, 50]]));
  game.endRound();
  expect([game.markers("ann"), game.refusal(act("throw", "ann", "zed"))]).toEqual([
    ["unloaded"],
    "nothingToThrow",
  ]);
});

test("C18: stones never run out, but only one is thrown in a move", () => {
  const game = shootingAt(10, { troop: "villager" });
  game.send(act("throw", "ann", "zed", "moving"), [0]);
  expect([game.markers("ann"), game.refusal(act("throw", "ann", "zed"))]).toEqual([[], "alreadyThrew"]);
});

test("C46: a drawn sword is marked white and stops the revolver; a fixed bayonet does not stop the rifle", () => {
  const game = shootingAt(20);
  game.send(act("changeWeapon", ["ann", "lt"]));
  game.endRound();
  expect(game.refusal(act("fire", "lt", "zed"))).toBe("bladeInHand");
  game.send(act("fire", "ann", "zed"), [0]);
  expect(game.markers("ann")).toEqual(["unloaded", "bladeDrawn"]);
});

test("C17: a figure with two weapons changes between them, and each keeps its own shots", () => {
  const game = shootingAt(10, { troop: armed("private", { weapons: ["rifle", "revolver"] }) });
  game.send(act("fire", "ann", "zed"), [0]);
  game.endRound();
  game.send(act("changeWeapon", "ann", undefined, "revolver"));
  expect(game.markers("ann")).toEqual(["counter 6"]);
});

test("C47: the number shows the shots in a revolver", () => {
  const game = shootingAt(20);
  game.send(act("fire", "lt", "zed"), [0]);
  expect(game.markers("lt")).toEqual(["counter 5"]);
});

test.each([
  ["rifle", 1, 2],
  ["carbine", 1, 2],
  ["repeater", 8, 10],
  ["musket", 1, 6],
  ["revolver", 6, 8],
])("C26: a %s is empty after %d shots, and reloads on %d", (weapon, shots, needs) => {
  const game = shootingAt(20, { troop: armed("private", { weapons: [weapon] }) });
  for (let shot = 0; shot < shots; shot++) {
    game.send(act("fire", "ann", "zed"), [0]);
    game.endRound();
  }
  expect(game.markers("ann")).toEqual(["unloaded"]);
  expect(rollsOf(game.send(act("reload", "ann"), [1]))).toMatchObject([{ die: "d6", needs }]);
});

function halfReloaded() {
  const game = shootingAt(20, { troop: "guard" });
  game.send(act("fire", "ann", "zed"), [0]);
  for (const die of [4, 1]) {
    game.endRound();
    game.send(act("reload", "ann"), [die]);
  }
  return game;
}

test("C26, example 4: a musket's rolls of 4 and 1 leave it blue with five points, and one more loads it", () => {
  const game = halfReloaded();
  expect(game.markers("ann")).toEqual(["unloaded", "counter 5"]);
  expect(game.refusal(act("reload", "ann"))).toBe("moveSpent");
  game.endRound();
  expect(game.refusal(act("fire", "ann", "zed"))).toBe("unloaded");
  expect(rollsOf(game.send(act("reload", "ann"), [1]))).toMatchObject([{ outcome: "loaded" }]);
  expect(game.markers("ann")).toEqual([]);
});

test.each([
  ["walks", move("ann", [[70, 50]])],
  ["does nothing", act("endMove")],
])("C27, example 4: the points are lost if the figure %s", (_, command) => {
  const game = halfReloaded();
  game.endRound();
  game.pass(command, []);
  expect(game.markers("ann")).toEqual(["unloaded"]);
});

test.each([
  ["rifle", "fire", { hit: 0.7, killed: 0.14, serious: 0.21, light: 0.35 }],
  ["bow", "fire", { hit: 0.5, killed: 0.05, serious: 0.15, light: 0.25 }],
  ["javelin", "throw", { hit: 0.5, killed: 0.05, serious: 0.15, light: 0.25 }],
  ["stone", "throw", { hit: 0.4, killed: 0, serious: 0.12, light: 0.2 }],
])("C28: the wounds of a %s at 10 cm", (weapon, action, expected) => {
  const game = shootingAt(10, { troop: armed("private", { weapons: [weapon] }) });
  expect(chances(game.forecast(action, "ann", "zed"))).toEqual(expected);
});

test("C29: a second serious wound kills", () => {
  const game = shootingAt(10);
  game.set("zed", { wounds: 1 });
  expect(chances(game.forecast("fire", "ann", "zed")).killed).toBe(0.35);
  game.send(act("fire", "ann", "zed"), [9, 4]);
  expect(game.figure("zed").presence).toBe("casualty");
});

test("C30, C45: the seriously wounded miss a D6 of moves, must stand up, and then walk at half rate", () => {
  const game = shootingAt(10);
  game.send(act("fire", "ann", "zed"), [9, 2, 2]);
  for (const moves of [2, 1]) {
    game.endMove();
    expect(game.markers("zed")).toEqual(["seriousWound", "lyingProne", `counter ${moves}`]);
    expect(game.refusal(act("standUp", "zed"))).toBe("stunned");
    game.endMove();
  }
  game.endMove();
  expect(game.refusal(move("zed", [[101, 50]]))).toBe("mustStandUp");
  game.send(act("standUp", "zed"));
  game.endRound();
  expect(game.reach("zed")).toEqual(["walk 7.5"]);
  expect(game.refusal(move("zed", [[101, 50]], "run"))).toBe("onlyWalks");
});
