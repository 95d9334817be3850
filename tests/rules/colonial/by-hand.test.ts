import { expect, test } from "vitest";
import { act, move } from "../game.ts";
import { Field } from "./field.ts";

const count = (figure, marker, value) => ({ type: "mark", figure, marker, value });
const field = (zed = ["warrior", 150, 150]) =>
  new Field({
    red: { ann: ["lancer", 50, 50], lt: ["lieutenant", 50, 30] },
    blue: { zed, zoe: ["warrior", 150, 170] },
  });

test.each([
  ["shotsLeft", 4, ["counter 4"]],
  ["shotsLeft", 0, ["unloaded"]],
  ["stunned", 3, ["counter 3"]],
  ["seriousWound", 1, ["seriousWound", "counter 6"]],
])("C47: the GM sets %s to %d, and the markers show %j", (marker, value, markers) => {
  const game = field();
  game.send(count("lt", marker, value));
  expect(game.markers("lt")).toEqual(markers);
});

test("C26: reload points set by hand count toward the next roll", () => {
  const game = field();
  game.send(count("lt", "shotsLeft", 0));
  game.send(count("lt", "reloadPoints", 7));
  game.send(act("reload", "lt"), [1]);
  expect(game.markers("lt")).toEqual(["counter 6"]);
});

test.each([
  ["shotsLeft", 7, "countTooHigh"],
  ["seriousWound", 2, "countTooHigh"],
  ["hesitant", 1, "invalidValue"],
])("%s cannot be set to %d", (marker, value, code) => {
  expect(field().refusal(count("lt", marker, value))).toBe(code);
});

test("a rider whose horse is taken off goes on foot, on its own base", () => {
  const game = field();
  game.remove("ann-mount");
  expect([game.figure("ann").base, game.reach("ann")]).toEqual([2.5, ["walk 12", "run 20"]]);
});

test("C34: taking its horse off does not free a rider from a melee, but taking its foe off does", () => {
  const game = field(["warrior", 53.25, 50]);
  game.remove("ann-mount");
  expect(game.refusal(move("ann", [[45, 50]]))).toBe("heldInMelee");
  game.remove("zed");
  expect(game.refusal(move("ann", [[45, 50]]))).toBeUndefined();
});

test("a figure brought back does not land on one that has taken its place", () => {
  const game = field(["warrior", 60, 30]);
  game.remove("zed");
  game.send(move("lt", [[60, 30]]));
  game.send({ type: "set", figure: "zed", changes: { presence: "table" } });
  const [x, y] = game.at("zed");
  expect(Math.hypot(x - 60, y - 30)).toBeGreaterThanOrEqual(2.5);
});
