import { expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { act, area, move, notesOf, wall } from "../game.ts";
import { chances, Field, LOW, SCRUB, share, tablesWith } from "./field.ts";

const blue = { zed: ["warrior", 150, 150] };
const alone = (troop, options) => new Field({ red: { ann: [troop, 50, 50] }, blue }, options);
const scrubFrom = (x) => ({ areas: [area(x, 0, 120, 100, SCRUB)] });

test.each([
  ["private", "walk", 12, 8, []],
  ["private", "run", 20, 14, [9]],
  ["guard", "walk", 12, 8, []],
  ["guard", "run", 20, 14, [9]],
  ["warrior", "walk", 15, 12, []],
  ["warrior", "run", 25, 20, [1]],
  ["lancer", "walk", 12, 8, []],
  ["elephant", "walk", 12, 10, []],
])("C10: a %s at a %s goes %d cm, or %d if any of it is in scrub", (troop, gait, normal, difficult, dice) => {
  for (const [limit, options] of [
    [normal, {}],
    [difficult, { areas: [area(52, 0, 53, 100, SCRUB)] }],
  ]) {
    const game = alone(troop, options);
    expect(game.refusal(move("ann", [[50 + limit + 0.01, 50]], gait))).toBe("tooFar");
    game.send(move("ann", [[50 + limit, 50]], gait), dice);
    expect(game.at("ann")).toEqual([50 + limit, 50]);
  }
});

test.each([
  ["private", "crawl", 4, 3, { prone: true }],
  ["guard", "crawl", 4, 3, { prone: true }],
  ["warrior", "crawl", 5, 4, { prone: true }],
  ["lancer", "trot", 25, 15, { formerPace: "trot" }],
])("C10: a %s is allowed a %s of %d cm, or %d in scrub", (troop, gait, normal, difficult, condition) => {
  const allowances = [{}, scrubFrom(52)].map((options) => {
    const game = alone(troop, options);
    game.set("ann", condition);
    return game.attempt(move("ann", [[90, 50]], gait)).values.allowance;
  });
  expect(allowances).toEqual([normal, difficult]);
});

test("C10, C11: scrub met in one drag slows the later ones", () => {
  const game = alone("private", { areas: [area(52, 0, 53, 100, SCRUB)] });
  game.send(move("ann", [[55, 50]]));
  expect(game.refusal(move("ann", [[58.1, 50]]))).toBe("tooFar");
});

test("C11, example 1: 7 cm in the open and 2 in scrub is 9 against 8, and a run is offered", () => {
  const game = alone("private", scrubFrom(58));
  game.send(move("ann", [[57, 50]]));
  const going = { values: { pace: { key: "colonial.pace.walk" }, ground: { key: "look.scrub" } } };
  expect(game.attempt(move("ann", [[59, 50]]))).toMatchObject({
    code: "tooFar",
    values: { used: 9, allowance: 8, going },
  });
  expect(game.reach("ann")).toEqual(["walk 5", "run 13"]);
});

test("C11: ground counts only where the centre crosses it", () => {
  const game = alone("private", { areas: [area(40, 50.1, 80, 60, SCRUB)] });
  game.send(move("ann", [[62, 50]]));
  expect(game.at("ann")).toEqual([62, 50]);
});

test("C11: the fall test comes once, with the first drag at a run, and the move stays a run", () => {
  const game = alone("private");
  game.send(move("ann", [[55, 50]]));
  game.send(move("ann", [[60, 50]], "run"), [2]);
  game.send(move("ann", [[65, 50]]));
  expect(game.reach("ann")).toEqual(["run 5"]);
});

test("distances are true lengths, with no grid: 3 across and 4 down is 5, and a nudge is 0.25", () => {
  const game = alone("private");
  game.send(move("ann", [[53, 54]]));
  game.send(move("ann", [[53.25, 54]]));
  expect(game.reach("ann")[0]).toBe("walk 6.75");
});

test("move 5, move 4, undo: the figure is at the 5 cm point with 7 left", () => {
  const game = alone("private");
  game.send(move("ann", [[55, 50]]));
  game.send(move("ann", [[59, 50]]));
  game.send({ type: "undo" });
  expect([game.at("ann"), game.reach("ann")[0]]).toEqual([[55, 50], "walk 7"]);
});

test.each([
  ["private", 0, 0.2],
  ["private", 52, 0.3],
  ["guard", 52, 0.3],
  ["warrior", 0, share(1, 6)],
  ["warrior", 52, share(1, 6)],
])("C12, example 2: a running %s, with scrub from %d, falls with the chance %d", (troop, scrub, falls) => {
  const game = alone(troop, scrub ? scrubFrom(scrub) : {});
  expect(chances(game.forecastMove("ann", [[60, 50]], "run"))).toEqual({ falls });
});

test.each([
  ["private", 2],
  ["warrior", 6],
])("C13: a %s who rolls %d in scrub is prone where the drag began, and done", (troop, die) => {
  const game = alone(troop, scrubFrom(55));
  game.send(move("ann", [[53, 50]]));
  game.send(move("ann", [[60, 50]], "run"), [die]);
  expect([game.at("ann"), game.markers("ann")]).toEqual([[53, 50], ["lyingProne"]]);
  expect(game.refusal(act("standUp", "ann"))).toBe("moveSpent");
});

test.each(["lieDown", "changeWeapon"])("C17: %s takes the whole move", (action) => {
  const game = alone("private");
  game.send(move("ann", [[51, 50]]));
  expect(game.refusal(act(action, "ann"))).toBe("takesWholeMove");
  game.endRound();
  game.send(act(action, "ann"));
  expect(game.refusal(move("ann", [[52, 50]]))).toBe("moveSpent");
});

test("C17: a prone figure only crawls, until it spends a move standing up", () => {
  const game = alone("private");
  game.set("ann", { prone: true });
  expect(game.reach("ann")).toEqual(["crawl 4"]);
  game.send(act("standUp", "ann"));
  expect([game.markers("ann"), game.reach("ann")]).toEqual([[], []]);
});

test.each([
  ["baseInTheWay", { bob: ["private", 55, 52] }, {}],
  ["wallInTheWay", {}, { walls: [wall([55, 0], [55, 100])] }],
  ["wallInTheWay", {}, { walls: [wall([55, 51], [55, 100], LOW)] }],
  ["impassableGround", {}, { areas: [area(54, 0, 56, 100, { ground: "impassable" })] }],
  ["wallTakesMove", {}, { walls: [wall([55, 0], [55, 100], LOW)] }],
])("C20: a straight walk is refused with %s", (code, others, options) => {
  const game = new Field({ red: { ann: ["private", 50, 50], ...others }, blue }, options);
  expect(game.refusal(move("ann", [[60, 50]]))).toBe(code);
});

test("C20: going over a low wall takes the whole move", () => {
  const game = alone("private", { walls: [wall([51.25, 0], [51.25, 100], LOW)] });
  game.send(move("ann", [[52.5, 50]]));
  expect(game.refusal(move("ann", [[54, 50]]))).toBe("moveSpent");
});

test("C20: a figure that walks up to a low wall cannot cross it in the same move", () => {
  const game = alone("private", { walls: [wall([53.25, 0], [53.25, 100], LOW)] });
  game.send(move("ann", [[52, 50]]));
  expect(game.refusal(move("ann", [[54.5, 50]]))).toBe("wallTakesMove");
});

test("C20: figures that touch a low wall opposite each other are in melee", () => {
  const game = new Field(
    { red: { lt: ["lieutenant", 50, 50] }, blue: { zed: ["warrior", 56.29, 50] } },
    { walls: [wall([55, 0], [55, 100], LOW)] },
  );
  expect(notesOf(game.send(move("lt", [[53.71, 50]])))).toContain("charges");
});

test("C20: there is no control zone unless the GM sets one, and then only a charge enters it", () => {
  const squads = { red: { lt: ["lieutenant", 50, 50] }, blue: { zed: ["warrior", 55, 53] } };
  expect(notesOf(new Field(squads).send(move("lt", [[60, 50]])))).toEqual(["moved"]);
  const game = new Field(squads, { tables: tablesWith({ "movement.controlZone": 2 }) });
  expect(game.refusal(move("lt", [[60, 50]]))).toBe("controlZone");
  expect(notesOf(game.send(move("lt", [[53, 51.5]])))).toContain("charges");
});

test("C44: yellow shows a run until the figure's next move is something else", () => {
  const game = alone("private");
  game.send(move("ann", [[60, 50]], "run"), [9]);
  game.endRound();
  expect(game.markers("ann")).toEqual(["ran"]);
  game.endMove();
  expect(game.markers("ann")).toEqual([]);
});

test.each(["ran", "seriousWound", "lyingProne", "hesitant", "unloaded", "bladeDrawn", "counter"])(
  "C44-C47: the marker %s can be put on and taken off by hand",
  (marker) => {
    const game = alone("private");
    game.send({ type: "mark", figure: "ann", marker });
    expect(game.markers("ann")).toEqual([expect.stringContaining(marker)]);
    game.send({ type: "mark", figure: "ann", marker });
    expect(game.markers("ann")).toEqual([]);
  },
);

const PAINTS = {
  yellow: [255, 220, 0],
  red: [220, 0, 0],
  green: [0, 150, 0],
  brown: [130, 80, 40],
  blue: [0, 80, 220],
  white: [255, 255, 255],
};

test.each([
  ["ran", "yellow"],
  ["seriousWound", "red"],
  ["lyingProne", "green"],
  ["hesitant", "brown"],
  ["unloaded", "blue"],
  ["bladeDrawn", "white"],
])("C44, C45, C46: the marker %s is %s", (marker, paint) => {
  const { colour } = colonial.markers.find(({ id }) => id === marker);
  const parts = colour.match(/\w\w/g).map((hex) => parseInt(hex, 16));
  const from = (name) => Math.hypot(...PAINTS[name].map((part, index) => part - parts[index]));
  expect(Object.keys(PAINTS).sort((a, b) => from(a) - from(b))[0]).toBe(paint);
});

test("a GM who only warns lets a move go too far, and the log says so", () => {
  const game = alone("private", { settings: { enforcement: "warn" } });
  expect(notesOf(game.send(move("ann", [[90, 50]])))).toEqual(["waived", "moved"]);
});

test("C20: a base cannot cut the end of a low wall", () => {
  const squads = { red: { ann: ["private", 45, 81] }, blue: { zed: ["warrior", 150, 150] } };
  const game = new Field(squads, { walls: [wall([50, 20], [50, 80], LOW)] });
  expect(game.refusal(move("ann", [[55, 81]]))).toBe("wallInTheWay");
});
