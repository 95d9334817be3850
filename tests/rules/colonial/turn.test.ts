import { expect, test } from "vitest";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { act, battleOf, Game, move, rollsOf } from "../game.ts";
import { Field, tablesWith } from "./field.ts";

const red = {
  lt: ["lieutenant", 10, 10],
  ann: ["private", 20, 20],
  bob: ["private", 42.5, 10],
  cy: ["private", 10, 42.6],
};
const blue = { chief: ["induna", 100, 100], zed: ["warrior", 30, 20], yan: ["warrior", 60, 60] };

test("C1: players move in turn, and a player's figures act in any order", () => {
  const game = new Field({ red, blue });
  expect(game.refusal(move("zed", [[31, 20]]))).toBe("notItsMove");
  game.send(move("ann", [[20, 22]]));
  game.send(move("lt", [[11, 10]]));
  game.send(move("ann", [[20, 24]]));
  game.endMove();
  expect(colonial.due(game.battle).sides).toEqual(["blue"]);
  expect(game.refusal(move("ann", [[20, 25]]))).toBe("notItsMove");
});

test("C2: a round is one move each, and the round limit may bring a draw", () => {
  const game = new Field({ red, blue }, { settings: { rounds: 2 } });
  game.endRound();
  expect(game.battle).toMatchObject({ round: 2, stage: "playing" });
  game.endRound();
  expect(game.battle.result).toMatchObject({ reason: "rounds", winners: [] });
});

test("C2: the battle ends when only allies remain", () => {
  const game = new Field({ red, blue: { zed: blue.zed } });
  game.send(act("fire", "ann", "zed"), [9, 0]);
  expect(game.battle.result).toMatchObject({ reason: "lastStanding", winners: ["red"] });
});

test.each([
  [false, [["red"], ["blue"], ["pink"], ["red"]]],
  [true, [["red", "pink"], ["blue"], ["red", "pink"], ["blue"]]],
])("C2: with allies sharing a move set to %s, the moves go %j", (shared, moves) => {
  const game = new Field(
    { red, blue, pink: { pat: ["private", 150, 10] } },
    { sides: { pink: { team: "red" } }, tables: tablesWith({ "turn.alliesShareMove": shared }) },
  );
  for (const sides of moves) {
    expect(game.battle.turn.sides).toEqual(sides);
    game.endMove();
  }
});

test("C2: allies move apart unless the GM says otherwise, and a side with nobody left is passed over", () => {
  const game = new Field(
    { red, pink: { pat: ["private", 150, 10] }, blue },
    { sides: { pink: { team: "red" } } },
  );
  expect(game.battle.turn.sides).toEqual(["red"]);
  game.remove("pat");
  game.endMove();
  expect(game.battle.turn.sides).toEqual(["blue"]);
});

test("C3: a leader rolls the average die for orders as its move begins", () => {
  const game = new Game(colonial, battleOf(colonial, { red, blue }));
  expect(rollsOf(game.send({ type: "begin" }, [5]))).toMatchObject([{ die: "average", figure: "lt" }]);
  expect(game.battle.turn.orders).toEqual({ red: { rolled: 5, left: 5 } });
});

test("C4: an order carries 30 cm and no further, and unspent ones are lost", () => {
  const game = new Field({ red, blue });
  expect(game.refusal(act("aimedFire", "cy", "yan"))).toBe("beyondOrders");
  game.send(act("aimedFire", "bob", "yan"), [0]);
  expect(game.orders("red")).toBe(2);
  game.endMove();
  expect(game.orders("red")).toBe(0);
});

test("C4: a leader has only as many orders as it rolled", () => {
  const game = new Game(colonial, battleOf(colonial, { red, blue }));
  game.send({ type: "begin" }, [2]);
  const entry = game.send(act("aimedFire", ["ann", "bob", "lt"], "zed"), [0, 0]);
  expect(entry.events.at(-1).values.why.key).toBe("refusal.noOrdersLeft");
});

test.each([
  ["stunned", (game) => game.set("lt", { stunned: 1 })],
  ["fleeing", (game) => game.set("lt", { nerve: "fleeing" })],
  ["engaged", (game) => game.send({ type: "place", places: [{ figure: "yan", at: { x: 7.5, y: 10 } }] })],
])("C4: a leader who is %s gives no orders", (_, disable) => {
  const game = new Field({ red, blue });
  disable(game);
  expect(game.refusal(act("aimedFire", "ann", "zed"))).toBe("leaderBusy");
});

test("C5: aimed fire and a charge need an order, and plain fire does not", () => {
  const game = new Field({ red: { ann: red.ann }, blue });
  expect(game.refusal(act("aimedFire", "ann", "zed"))).toBe("noLeader");
  expect(game.refusal(move("ann", [[27.5, 20]]))).toBe("noLeader");
  expect(rollsOf(game.send(act("fire", "ann", "zed"), [0]))).toHaveLength(1);
});

test("C6: a rally takes an order and leaves the figure its move", () => {
  const game = new Field({ red, blue });
  game.set("ann", { nerve: "hesitant" });
  game.send(act("rally", "ann"));
  game.send(move("ann", [[22, 20]]));
  expect([game.markers("ann"), game.orders("red")]).toEqual([[], 2]);
});

test("C6: the list of what needs an order is editable, and a move in two drags takes one", () => {
  const game = new Field({ red, blue }, { tables: tablesWith({ "orders.others": ["move", "lieDown"] }) });
  game.send(move("ann", [[20, 22]]));
  game.send(move("ann", [[20, 24]]));
  game.send(act("lieDown", "bob"));
  expect(game.orders("red")).toBe(1);
});

test("C9: a squad that lost its leader has no orders for a move, and then names a successor", () => {
  const game = new Field({ red, blue });
  game.remove("lt");
  game.endRound();
  expect([game.orders("red"), game.battle.pending]).toEqual([0, null]);
  game.endRound();
  expect(game.battle.pending.question.options.map(({ id }) => id)).toEqual(["ann", "bob", "cy"]);
  game.choose("bob");
  expect([game.battle.squads[0].leader, game.orders("red")]).toEqual(["bob", 3]);
});

test("C9: a leader brought back by hand commands again, and losing it again costs another move", () => {
  const game = new Field({ red, blue });
  game.remove("lt");
  game.endRound();
  game.send({ type: "set", figure: "lt", changes: { presence: "table" } });
  game.endRound();
  expect(game.orders("red")).toBe(3);
  game.remove("lt");
  game.endRound();
  expect([game.orders("red"), game.battle.pending]).toEqual([0, null]);
});

const remnants = (x, options) =>
  new Field(
    {
      red: { lt: ["lieutenant", 10, 10], ann: ["private", 10, 20] },
      pink: {
        sgt: ["sergeant", x, 10],
        pat: ["private", 50, 20],
        kit: ["private", 50, 30],
        max: ["private", 50, 40],
      },
      blue,
    },
    options ?? { sides: { pink: { id: "red" } } },
  );

test("C43: two reduced squads within 10 cm become one, with one leader and a fresh strength", () => {
  const game = remnants(22.5);
  game.remove("ann", "kit");
  expect(game.refusal(act("recombine", "lt", "sgt"))).toBe("notReduced");
  game.remove("max");
  game.send(act("recombine", "lt", "sgt"));
  expect(game.battle.squads.slice(0, 2)).toMatchObject([
    { leader: "lt", strength: 3 },
    { leader: null, strength: 0 },
  ]);
  expect(game.figure("pat").squad).toBe("red");
});

test("C43: a squad above half strength does not take in a reduced one", () => {
  const game = remnants(20);
  game.remove("kit", "max");
  expect(game.refusal(act("recombine", "lt", "sgt"))).toBe("unsuited");
});

test("C43: squads further apart do not recombine", () => {
  const game = remnants(22.6);
  game.remove("ann", "kit", "max");
  expect(game.refusal(act("recombine", "lt", "sgt"))).toBe("squadsTooFar");
});

test.each([
  ["join", "red"],
  ["stayApart", "pink"],
])("C43: an ally who answers %s ends on side %s", (answer, side) => {
  const game = remnants(20, { sides: { pink: { team: "red" } } });
  game.remove("ann", "kit", "max");
  game.send(act("recombine", "lt", "sgt"));
  game.choose(answer);
  expect(game.figure("pat").side).toBe(side);
});

test("C2: allies who share a move each take back their own drags", () => {
  const game = new Field(
    { red: { ann: ["private", 10, 10] }, pink: { amy: ["private", 10, 30] }, blue },
    { sides: { pink: { team: "red" } }, tables: tablesWith({ "turn.alliesShareMove": true }) },
  );
  const rita = { id: "rita", gm: false, squads: ["red"] };
  game.send(move("ann", [[20, 10]]), [], rita);
  game.send(move("amy", [[20, 30]]), [], { id: "pia", gm: false, squads: ["pink"] });
  game.send({ type: "undo" }, [], rita);
  expect([game.at("ann"), game.reach("ann")[0], game.at("amy")]).toEqual([[10, 10], "walk 12", [20, 30]]);
});
