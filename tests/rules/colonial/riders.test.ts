import { expect, test } from "vitest";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { armed, chances, Field, reserves, SCRUB, terms } from "./field.ts";

const far = { zed: ["warrior", 150, 150] };

/** Ann rides east from 50, 50, having gone at `pace` in her last move. */
function riding(pace, blue = far, options = {}) {
  const game = new Field({ red: { ann: ["lancer", 50, 50], lt: ["lieutenant", 50, 30] }, blue }, options);
  game.set("ann", { pace, formerPace: pace, heading: 0 });
  return game;
}

test.each([
  ["halt", ["walk 12"]],
  ["walk", ["walk 12", "trot 25"]],
  ["trot", ["trot 25", "walk 12", "gallop 40"]],
  ["gallop", ["gallop 40", "trot 25"]],
])("C11, C14: after a %s a horse may go %j, its last gait first", (pace, reach) => {
  expect(riding(pace).reach("ann")).toEqual(reach);
});

test("C14, C44: a horse works up to a gallop by one step a move", () => {
  const game = riding("halt");
  expect(game.refusal(move("ann", [[60, 50]], "trot"))).toBe("oneGaitStep");
  for (const [x, gait, dice] of [
    [60, "walk", []],
    [85, "trot", []],
    [125, "gallop", [1]],
  ]) {
    game.send(move("ann", [[x, 50]], gait), dice);
    game.endRound();
  }
  expect([game.at("ann-mount"), game.markers("ann")]).toEqual([[125, 50], ["ran"]]);
});

test("there is no galloping in difficult ground", () => {
  const game = riding("gallop", far, { areas: [area(55, 0, 56, 100, SCRUB)] });
  expect(game.refusal(move("ann", [[60, 50]]))).toBe("gaitBarred");
});

test("C12, C13: a galloping rider falls on a 0, and is prone beside a halted horse", () => {
  const game = riding("gallop");
  expect(chances(game.forecastMove("ann", [[80, 50]]))).toEqual({ falls: 0.1 });
  game.send(move("ann", [[80, 50]]), [0]);
  const [x, y] = game.at("ann");
  expect(Math.hypot(x - 50, y - 50)).toBeCloseTo(3.25, 1);
  expect(game.figure("ann")).toMatchObject({ base: 2.5, condition: { prone: true } });
  expect(game.figure("ann-mount")).toMatchObject({ presence: "table", at: { x: 50, y: 50 } });
});

test("C15: a rider left short is carried straight on to half the next slower gait", () => {
  const trotting = riding("trot");
  trotting.send(move("ann", [[50, 52]]));
  trotting.endMove();
  const galloping = riding("gallop");
  galloping.endMove(5);
  expect([trotting.at("ann"), galloping.at("ann")]).toEqual([
    [50, 56],
    [62.5, 50],
  ]);
});

test("C15: a blocked way halts the horse", () => {
  const game = riding("trot", far, { walls: [wall([55, 0], [55, 100])] });
  game.endRound();
  expect([game.at("ann"), game.reach("ann")]).toEqual([[53, 50], ["walk 12"]]);
});

test("C15: a rider fires only from a halt, and at -1", () => {
  const blue = { zed: ["warrior", 70, 50] };
  expect(riding("trot", blue).refusal(act("fire", "ann", "zed"))).toBe("mustHalt");
  expect(terms(riding("halt", blue).forecast("fire", "ann", "zed"))).toEqual({ firerMounted: -1 });
});

test("C17: dismounting takes a move, and so does mounting", () => {
  const game = riding("halt");
  game.send(act("dismount", "ann"));
  expect(game.refusal(act("mount", "ann", "ann-mount"))).toBe("moveSpent");
  game.endRound();
  expect(game.reach("ann")).toEqual(["walk 12", "run 20"]);
  game.send(act("mount", "ann", "ann-mount"));
  expect([game.at("ann"), game.figure("ann").base, game.reach("ann")]).toEqual([[50, 50], 4, []]);
});

test("C17: a rider that has moved cannot dismount", () => {
  const game = riding("halt");
  game.send(move("ann", [[52, 50]]));
  expect(game.refusal(act("dismount", "ann"))).toBe("takesWholeMove");
});

const shotAt = (troop) =>
  new Field({
    red: { ann: ["private", 80, 50] },
    blue: { zed: [troop, 100, 50], chief: ["induna", 190, 190], ...reserves("r", 150, 190) },
  });

test("C24: six hits in ten on a rider strike the horse", () => {
  expect(chances(shotAt("lancer").forecast("fire", "ann", "zed"))).toMatchObject({
    hit: 0.5,
    animalFalls: 0.3,
    killed: 0.04,
  });
});

test("C25: a horse that falls is out of play, and its rider is prone where it stood", () => {
  const game = shotAt("lancer");
  game.send(act("fire", "ann", "zed"), [9, 5]);
  expect([game.figure("zed-mount").presence, game.at("zed"), game.markers("zed")]).toEqual([
    "casualty",
    [100, 50],
    ["lyingProne"],
  ]);
});

test("C24: a rider who is killed leaves the horse loose", () => {
  const game = shotAt("lancer");
  game.send(act("fire", "ann", "zed"), [9, 6, 0]);
  expect([game.figure("zed").presence, game.figure("zed-mount").presence]).toEqual(["casualty", "table"]);
});

const footAt = (y) => ({ zed: ["guard", 60, y], chief: ["induna", 190, 190], ...reserves("r", 150, 190) });

test("C33, C36, example 8: riding toward +x a lancer strikes toward +y, for an order, and rides on", () => {
  const game = riding("trot", footAt(54.25));
  const entry = game.send(move("ann", [[75, 50]]), [3, 2, 3]);
  expect(rollsOf(entry).map(terms)).toEqual([
    { noBlade: -1 },
    { charged: 1, mountedAgainstFoot: 1 },
    { kindOfWeapon: -2 },
  ]);
  expect([game.figure("zed").presence, game.at("ann"), game.orders("red")]).toEqual([
    "casualty",
    [75, 50],
    2,
  ]);
});

test.each([
  ["on the left", 46],
  ["more than 1 cm off", 54.3],
])("C33: there is no pass at an enemy %s", (_, y) => {
  expect(notesOf(riding("trot", footAt(y)).send(move("ann", [[75, 50]])))).toEqual(["moved"]);
});

test("C33: a lancer strikes one enemy in a move, and none without an order", () => {
  const game = riding("trot", { ...footAt(54), yan: ["guard", 68, 54] });
  expect(rollsOf(game.send(move("ann", [[75, 50]]), [4, 1]))).toHaveLength(2);
  const unled = riding("trot", footAt(54));
  unled.remove("lt");
  expect(notesOf(unled.send(move("ann", [[75, 50]])))).toEqual(["moved"]);
});

test("C33: a second drag brings no second strike", () => {
  const game = riding("trot", { ...footAt(54), yan: ["guard", 68, 54] });
  game.send(move("ann", [[64, 50]]), [4, 1]);
  expect(notesOf(game.send(move("ann", [[75, 50]])))).toEqual(["moved"]);
});

test.each([
  ["a lancer on foot", armed("private", { blade: "lance" }), 53, {}],
  ["a rider with a sword", armed("lancer", { blade: "sword" }), 54, { bladeDrawn: true }],
])("C33, C42: %s strikes nobody in passing", (_, troop, y, condition) => {
  const game = new Field({ red: { ann: [troop, 56, 50], lt: ["lieutenant", 50, 30] }, blue: footAt(y) });
  game.set("ann", condition);
  expect(notesOf(game.send(move("ann", [[66, 50]])))).toEqual(["moved"]);
});

test("C36: a hit in melee may fell the horse, which ends the ride there", () => {
  const game = riding("trot", footAt(54));
  game.send(move("ann", [[75, 50]]), [6, 1, 0]);
  expect([game.at("ann"), game.markers("ann")]).toEqual([[60, 50], ["lyingProne"]]);
});

test("C36: on foot a lance wounds like any blade", () => {
  const game = new Field({
    red: { ann: [armed("private", { blade: "lance" }), 57.5, 50] },
    blue: footAt(50),
  });
  expect(rollsOf(game.endMove(1, 6, 9, 6), "woundEffect")).toMatchObject([{ modifiers: [] }]);
});

test("C15, C40: a charge halts the horse, and makes a figure on foot test", () => {
  const game = riding("trot", footAt(50));
  expect(rollsOf(game.send(move("ann", [[56.75, 50]]), [6]))).toMatchObject([
    { reason: "panic", figure: "zed" },
  ]);
  expect(game.condition("ann").pace).toBe("halt");
});

test("C40: a rider that is charged by a rider takes no test", () => {
  expect(rollsOf(riding("trot", { zed: ["lancer", 60, 50] }).send(move("ann", [[56, 50]])))).toEqual([]);
});

test("C14, C42: a fleeing rider makes for its own edge, one gait faster each move and with no fall test", () => {
  const game = new Field({ red: { ann: ["lancer", 150, 50], lt: ["lieutenant", 50, 10] }, blue: far });
  game.set("ann", { nerve: "fleeing" });
  game.endRound();
  const reached = [game.at("ann")];
  for (let moves = 0; moves < 2; moves++) {
    game.endMove(2);
    game.endMove();
    reached.push(game.at("ann"));
  }
  expect(reached.map(([x]) => x)).toEqual([150 - 12, 138 - 25, 113 - 40]);
  expect(game.figure("ann-mount").at).toEqual(game.figure("ann").at);
});

test("C42: a rider that flees the table takes its horse along", () => {
  const game = new Field({ red: { ann: ["lancer", 10, 50], ...reserves("rest", 50, 10) }, blue: far });
  game.set("ann", { nerve: "fleeing" });
  game.endRound();
  expect(["ann", "ann-mount"].map((id) => game.figure(id).presence)).toEqual(["gone", "gone"]);
});

test("C25, C34: a rider whose horse is felled in a melee is still held there", () => {
  const game = riding("halt", { zed: ["warrior", 53.25, 50] });
  // Ann's 1 + 1 for the horse against Zed's 6 + 1 for the shield, and the hit falls on the horse.
  game.endMove(6, 1, 0);
  expect(game.figure("ann")).toMatchObject({
    base: 2.5,
    at: { x: 50.75, y: 50 },
    condition: { prone: true },
  });
  expect(game.refusal(move("zed", [[60, 50]]))).toBe("heldInMelee");
});

test("C20: a rider goes over a low wall as its whole move, and the horse halts", () => {
  const game = riding("walk", far, { walls: [wall([52.5, 20], [52.5, 80], { kind: "low" })] });
  game.send(move("ann", [[54.6, 50]]));
  expect(game.condition("ann")).toMatchObject({ acted: true, pace: "halt" });
});
