import { expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { act, area, move, notesOf, rollsOf } from "../game.ts";
import { chances, Field, reserves, SCRUB, terms } from "./field.ts";

const zed = ["warrior", 150, 150];
const apart = (game, a, b) => Math.hypot(game.at(a)[0] - game.at(b)[0], game.at(a)[1] - game.at(b)[1]);

test.each([
  [8, {}],
  [6, { areas: [area(0, 0, 100, 100, SCRUB)] }],
])("C16: dragging an animal is %d cm, and it follows", (rate, options) => {
  const game = new Field(
    { red: { ann: ["warrior", 50, 50] }, blue: { zed, ox: ["ox", 46.75, 50] } },
    options,
  );
  game.send(act("lead", "ann", "ox"));
  expect(game.refusal(move("ann", [[50.1 + rate, 50]]))).toBe("tooFar");
  game.send(move("ann", [[50 + rate, 50]]));
  expect(apart(game, "ann", "ox")).toBeCloseTo(3.25, 1);
  expect(game.figure("ox").side).toBe("red");
});

test("an animal does not move by itself, holds nobody in melee, and stays when it is let go", () => {
  const game = new Field({
    red: { ann: ["warrior", 50, 50], ox: ["ox", 46.75, 50] },
    blue: { zed, mule: ["mule", 50, 53.25] },
  });
  expect(game.refusal(move("ox", [[45, 50]]))).toBe("mustBeLed");
  game.send(act("lead", "ann", "ox"));
  game.send(act("letGo", "ann"));
  game.send(move("ann", [[65, 50]]));
  expect(game.at("ox")).toEqual([46.75, 50]);
});

test("an enemy's animal can be taken only from close by, and once it has no keeper", () => {
  const game = new Field({
    red: { ann: ["warrior", 50, 50] },
    blue: { zed, yan: ["warrior", 60, 50], ox: ["ox", 56, 50] },
  });
  expect(game.refusal(act("lead", "ann", "ox"))).toBe("animalTooFar");
  game.send(move("ann", [[52, 50]]));
  game.set("yan", { leads: "ox" });
  expect(game.refusal(act("lead", "ann", "ox"))).toBe("animalIsKept");
  game.remove("yan");
  expect(notesOf(game.send(act("lead", "ann", "ox")))).toEqual(["takesHold"]);
});

test.each([
  [5, "ox"],
  [5.1, null],
])("C16: a keeper that ends its move %d cm from its animal leads %s", (away, leads) => {
  const game = new Field({ red: { ann: ["warrior", 50, 50], ox: ["ox", 46.75 - away, 50] }, blue: { zed } });
  game.set("ox", { stride: { gait: "drag", used: 8, ground: null } });
  game.set("ann", { leads: "ox" });
  game.endMove();
  expect(game.condition("ann").leads).toBe(leads);
});

test("an ox is not ridden", () => {
  const game = new Field({
    red: { ann: ["private", 50, 50], ox: ["ox", 53.25, 50], horse: ["horse", 46.75, 50] },
    blue: { zed },
  });
  expect(game.refusal(act("mount", "ann", "ox"))).toBe("noSeat");
});

const bare = { ...colonial.troops(colonial.tables).elephant, crew: [] };
const keepers = { a: ["guard", 56, 50], b: ["guard", 55, 53.5], c: ["guard", 55, 46.5] };

test("C16: leading an elephant takes three figures", () => {
  const game = new Field({ red: { ...keepers, jumbo: [bare, 50, 50] }, blue: { zed } });
  game.send(act("lead", ["a", "b"], "jumbo"));
  expect(game.refusal(move("a", [[60, 50]]))).toBe("tooFewToLead");
  game.send(act("lead", "c", "jumbo"));
  const moves = Object.entries(keepers).map(([figure, [, x, y]]) => ({ figure, through: [{ x: x + 8, y }] }));
  game.send({ type: "move", moves });
  expect(game.at("jumbo")[0]).toBeGreaterThan(56);
});

test("C32: crew board, ride along with no base, fire from aboard and get down", () => {
  const game = new Field({
    red: { a: keepers.a, jumbo: [bare, 50, 50] },
    blue: { zed: ["warrior", 85, 50] },
  });
  game.send(act("board", "a", "jumbo"));
  game.endRound();
  game.send(move("jumbo", [[62, 50]]));
  expect(game.figure("a")).toMatchObject({ presence: "joined", at: { x: 62, y: 50 } });
  expect(rollsOf(game.send(act("fire", "a", "zed"), [0]))).toMatchObject([{ needs: 6, total: -1 }]);
  game.endRound();
  game.send(act("getDown", "a"));
  expect(apart(game, "a", "jumbo")).toBeCloseTo(5.25, 1);
  expect(game.refusal(move("jumbo", [[60, 50]]))).toBe("mustBeLed");
});

const hunted = (others = {}) =>
  new Field({
    red: { ann: ["private", 80, 50] },
    blue: {
      jumbo: ["elephant", 100, 50],
      chief: ["induna", 190, 190],
      ...reserves("r", 150, 190),
      ...others,
    },
  });
const shoot = (game, ...dice) => game.send(act("fire", "ann", "jumbo"), dice);

test("C24, C32: an elephant is hit at +2, takes eight hits in ten itself, and is wounded at +3", () => {
  // 70% hit. The crew take a fifth and die on 2 faces; the animal is seriously wounded on 2 faces, they on 3.
  expect(chances(hunted().forecast("fire", "ann", "jumbo"))).toMatchObject({
    hit: 0.7,
    killed: 0.028,
    serious: 0.154,
  });
});

test.each([
  [1, "jumbo-crew1"],
  [4, "jumbo-crew2"],
  [5, "jumbo-crew3"],
])("C24: on 8 and then %d the hit is on %s", (die, figure) => {
  expect(rollsOf(shoot(hunted(), 9, 8, die, 3, 1), "woundEffect")).toMatchObject([{ figure }]);
});

test("C32: a seriously wounded elephant is neither stunned nor prone, and when it dies its crew are prone beside it", () => {
  const game = hunted();
  shoot(game, 9, 7, 0);
  expect(game.markers("jumbo")).toEqual(["seriousWound"]);
  game.set("ann", { acted: false, fired: {} });
  shoot(game, 9, 7, 0);
  expect(game.figure("jumbo").presence).toBe("casualty");
  for (const id of ["jumbo-crew1", "jumbo-crew2", "jumbo-crew3"]) {
    expect(game.figure(id)).toMatchObject({ presence: "table", condition: { prone: true } });
    expect(apart(game, id, "jumbo")).toBeCloseTo(5.25, 1);
  }
});

test("C32: it stampedes a full move from the cause, and whoever is in its path is pushed aside and takes a wound roll", () => {
  const game = hunted({ yan: ["warrior", 108, 51], kit: ["warrior", 108, 44] });
  const entry = shoot(game, 9, 0, 5, 1, 3, 2);
  expect(rollsOf(entry, "panic")).toMatchObject([{ die: "d6", outcome: "fallsBack" }]);
  expect([game.at("jumbo"), game.at("kit"), game.condition("yan").wounds]).toEqual([[112, 50], [108, 44], 1]);
  expect(game.at("yan")[1]).toBeGreaterThan(55.25);
});

test("C32, C42: a fleeing elephant stampedes on toward its edge in its own move", () => {
  const game = hunted();
  game.set("jumbo", { nerve: "fleeing" });
  expect(notesOf(game.endMove())).toContain("stampedes");
  expect(game.at("jumbo")).toEqual([112, 50]);
});

test("an elephant charges at +2, and makes a figure on foot test", () => {
  const game = new Field({
    red: { jumbo: ["elephant", 50, 50], lt: ["lieutenant", 40, 40] },
    blue: { chief: ["induna", 65, 50] },
  });
  expect(terms(game.forecastMove("jumbo", [[59.75, 50]]))).toEqual({ charged: 1, elephant: 2 });
  expect(rollsOf(game.send(move("jumbo", [[59.75, 50]]), [6]))).toMatchObject([{ reason: "panic" }]);
});
