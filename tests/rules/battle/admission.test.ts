import { describe, expect, it } from "vitest";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { commandSchema } from "../../../src/rules/commands/command.ts";
import { act, GM, move } from "../game.ts";
import { begun, BLUE, ONLOOKER, RED, setUp } from "./snowballs.ts";

const stepDown = move("ann", [[10, 15]]);

describe("a command is refused, and leaves no trace", () => {
  it.each([
    ["with another's figure", stepDown, BLUE, "notYours"],
    ["out of turn", move("bob", [[50, 5]]), BLUE, "notYourTurn"],
    ["that ends another's turn", act("pass"), BLUE, "notYourTurn"],
    ["with an unknown figure", move("zed", [[1, 1]]), GM, "unknownFigure"],
    ["with an unknown target", act("pelt", "ann", "zed"), RED, "unknownFigure"],
    ["with an unknown action", act("fly", "ann"), RED, "unknownAction"],
    ["with an option not on offer", act("pelt", "ann", "bob", "icy"), RED, "unsuited"],
    ["with one figure twice", act("pelt", ["ann", "ann"], "bob"), RED, "malformed"],
    ["with nobody to act", act("pelt", [], "bob"), RED, "noFigure"],
    ["with nobody to turn", { type: "face", figures: [], facing: 90 }, ONLOOKER, "noFigure"],
    ["with no squad to hand over", { type: "assign", squads: [], computer: true }, ONLOOKER, "malformed"],
    ["with no target", act("pelt", "ann"), RED, "noTarget"],
    ["against a friend", act("pelt", "ann", "amy"), RED, "notAnEnemy"],
    ["that moves a ridden mount", move("ben-mount", [[50, 25]]), GM, "notOnTheTable"],
    ["that begins again", { type: "begin" }, GM, "alreadyBegun"],
    ["that answers no question", { type: "answer", to: 0, answer: "take" }, GM, "alreadyAnswered"],
    ["that marks by hand", { type: "mark", figure: "ann", marker: "wet" }, RED, "gmOnly"],
    [
      "that places by hand",
      { type: "place", places: [{ figure: "ann", at: { x: 5, y: 5 } }] },
      RED,
      "gmOnly",
    ],
    ["that takes another's squad", { type: "assign", squads: ["blue"], computer: true }, RED, "gmOnly"],
    ["that rewinds", { type: "rewind" }, RED, "gmOnly"],
  ])("%s", (_, command, sender, code) => {
    const game = begun();
    const before = game.battle;
    expect(game.attempt(command, [], sender).code).toBe(code);
    expect(game.battle).toBe(before);
    expect(game.journal.entries).toHaveLength(1);
  });
});

it("nobody moves before the battle or after it", () => {
  const game = setUp();
  expect(game.attempt(stepDown).code).toBe("notBegun");
  game.send({ type: "begin" });
  game.send({ type: "finish" });
  expect(game.attempt(stepDown).code).toBe("battleOver");
});

it("a battle needs enemies to begin", () => {
  expect(setUp({ sides: { blue: { team: "red" } } }).attempt({ type: "begin" }).code).toBe("noEnemies");
});

it("a command sent twice counts once, even after it was taken back", () => {
  const game = begun();
  const send = () => submit(game.journal, { id: "once", command: stepDown, sender: RED }, () => []);
  send();
  expect(send().code).toBe("repeated");
  game.send({ type: "undo" });
  expect(send().code).toBe("repeated");
});

it.each([
  ["an unknown type", { type: "win" }],
  ["a claim to be the GM", { ...stepDown, gm: true }],
  ["a path with no points", move("ann", [])],
  ["a point that is no number", move("ann", [[NaN, 1]])],
  ["a point far off any table", move("ann", [[1e9, 1]])],
])("a command with %s is not well formed", (_, command) => {
  expect(commandSchema.safeParse(stepDown).success).toBe(true);
  expect(commandSchema.safeParse(command).success).toBe(false);
});
