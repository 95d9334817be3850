import { expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { TERROR } from "../../../src/rules/special/shipped-rules.ts";
import { act, move, notesOf, rollsOf, wall } from "../game.ts";
import { endMove, hero, houseRules, isLost, man, offered, reserve, rider, skirmish } from "./skirmish.ts";

const ranks = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`b${n}`, [man(), 150, 10 + 4 * n]]));

/** Blue is broken, and it is its move. */
const broken = (blue, red = {}, options = {}) =>
  skirmish(
    "move",
    { red: { rest: reserve(10), ...red }, blue },
    { turn: { broken: ["blue"], step: "second" }, ...options },
  );
const tested = (entry) => rollsOf(entry, "courage").map(({ figure }) => figure);

test.each([
  [21, 10, 11, []],
  [21, 11, 11, ["blue"]],
  [20, 9, 10, []],
  [20, 10, 10, ["blue"]],
])(
  "H35, example 6: an army of %i that has lost %i breaks at %i, judged when the next turn starts",
  (size, lost, breaksAt, expected) => {
    const game = skirmish(
      "move",
      { red: { rest: reserve(10) }, blue: ranks(size) },
      { settings: { rounds: 5 } },
    );
    for (let n = 0; n < lost; n++)
      game.send({ type: "set", figure: `b${n}`, changes: { presence: "casualty" } });
    expect(heroic.report.side(game.battle, "blue")).toContainEqual({
      key: "heroic.report.losses",
      values: { lost, breaksAt },
    });
    expect(tested(game.send(endMove))).toEqual([]);
    game.send(endMove, [6, 1]);
    expect(game.battle.turn.broken).toEqual(expected);
  },
);

test("H35, H37: those that never move test as the move ends; 2D6 plus Courage must reach 10, or it is a casualty", () => {
  const game = broken(ranks(2));
  game.send(endMove, [3, 4, 3, 3]);
  expect([isLost(game, "b0"), isLost(game, "b1")]).toEqual([false, true]);
});

test("H35: mounts do not count", () => {
  const game = broken({ bob: [rider(), 100, 50], ben: [rider(), 100, 60] });
  game.send({ type: "set", figure: "bob-mount", changes: { presence: "casualty" } });
  expect(heroic.report.side(game.battle, "blue")).toContainEqual({
    key: "heroic.report.losses",
    values: { lost: 0, breaksAt: 1 },
  });
});

test("H35: engaged figures do not test", () => {
  expect(tested(broken(ranks(2), { ann: [man(), 147.5, 10] }).send(endMove, [6, 6]))).toEqual(["b1"]);
});

test("H36: warriors within 14 cm who see a hero that passed do not test; other heroes do", () => {
  const blue = {
    near: [man(), 116.5, 50],
    beyond: [man(), 83.4, 50],
    blind: [man(), 100, 60],
    bob: [hero(), 100, 50],
    ben: [hero(), 100, 45],
  };
  const game = broken(blue, {}, { walls: [wall([95, 55], [105, 55])] });
  expect(tested(game.send(endMove, [6, 6, 1, 1, 6, 6, 6, 6]))).toEqual(["bob", "ben", "beyond", "blind"]);
});

test("H36: a hero that fails steadies nobody", () => {
  const game = broken({ near: [man(), 105, 50], bob: [hero(), 100, 50] });
  expect(tested(game.send(endMove, [1, 1, 6, 6]))).toEqual(["bob", "near"]);
});

test("H36: nor does one that is engaged, and so has not tested", () => {
  const game = broken({ near: [man(), 105, 50], bob: [hero(), 100, 50] }, { ann: [man(), 97.5, 50] });
  expect(tested(game.send(endMove, [6, 6]))).toEqual(["near"]);
});

test("H25: Might takes no die past 6", () => {
  const game = broken(
    { bob: [hero({ might: 2, courage: 0 }), 100, 50] },
    {},
    { tables: houseRules("courage", { passes: 13 }) },
  );
  game.send(endMove, [6, 6]);
  expect(isLost(game, "bob")).toBe(true);
});

test("H37: a hero may add Will, Might or both", () => {
  const game = broken({ bob: [hero({ might: 2, will: 1 }), 100, 50] });
  game.send(endMove, [2, 3]);
  expect(offered(game)).toEqual(["might1will1", "might2", "keep"]);
  game.answer("might1will1");
  expect(game.markers("bob")).toEqual(["might 1"]);
});

test("H37: charging a terrifying figure needs a test, and failing ends the move", () => {
  const face = () =>
    skirmish("move", {
      red: { ann: [man(), 40, 50], rest: reserve(10) },
      blue: { bob: [man({}, { rules: [TERROR] }), 50, 50] },
    });
  const charge = act("chargeIn", "ann", "bob");
  expect(notesOf(face().send(charge, [3, 4]))).toContain("chargesHome");
  const game = face();
  game.send(charge, [3, 3]);
  expect([game.figure("ann").at.x, game.attempt(move("ann", [[38, 50]])).code]).toEqual([40, "moveHasEnded"]);
});

test("H35, H36: each tests as its own move begins, so a hero steadies others from where it ends", () => {
  const game = broken({ bob: [hero(), 100, 50], far: [man(), 125, 50], left: [man(), 90, 50] });
  expect(tested(game.send(move("bob", [[112, 50]]), [6, 6]))).toEqual(["bob"]);
  expect(notesOf(game.send(move("far", [[126, 50]])))).toContain("standsFast");
  expect(tested(game.send(endMove, [6, 6]))).toEqual(["left"]);
});
