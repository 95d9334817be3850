import { describe, expect, it } from "vitest";
import { answerTo } from "../../../src/rules/commands/command.ts";
import { act, move, notesOf, rollsOf } from "../game.ts";
import { begun, BLUE, RED, reloaded } from "./snowballs.ts";

const volley = act("pelt", ["ann", "amy"], "bob");
const answer = (to, text) => ({ type: "answer", to, answer: text });

function waiting() {
  const game = begun();
  game.send(volley, [5], RED);
  return game;
}

describe("a procedure that waits for a player", () => {
  it("goes on after each reload, and tells each die and note once", () => {
    let game = reloaded(waiting());
    game.answer("take", [6], BLUE);
    game = reloaded(game);
    game.answer("duck", [1], BLUE);

    expect(game.figure("bob")).toMatchObject({ presence: "casualty", condition: { wet: 1 } });
    expect(game.battle.pending).toBeNull();
    expect(game.journal.entries.flatMap((entry) => rollsOf(entry)).map(({ total }) => total)).toEqual([
      5, 6, 1,
    ]);
    expect(game.journal.entries.flatMap(notesOf)).toEqual(["hit", "hit"]);
  });

  it.each([
    ["another command", move("ann", [[10, 15]]), RED, "awaitingAnswer"],
    ["the wrong player's answer", answer(1, "take"), RED, "notYourQuestion"],
    ["an answer not on offer", answer(1, "run"), BLUE, "badAnswer"],
    ["an answer to an earlier question", answer(0, "take"), BLUE, "alreadyAnswered"],
  ])("refuses %s", (_, command, sender, code) => {
    expect(waiting().attempt(command, [], sender).code).toBe(code);
  });

  it("takes no late click for the answer to a later command's question", () => {
    const game = begun();
    game.send(act("pelt", "ann", "bob"), [5]);
    const click = answerTo(game.battle.pending, "take");
    game.send(click);
    game.send(act("pelt", "amy", "bob"), [5]);
    expect(game.attempt(click).code).toBe("alreadyAnswered");
  });

  it("lets a squad change hands meanwhile, and loses neither change", () => {
    const game = waiting();
    game.send({ type: "assign", squads: ["blue"], computer: true }, [], BLUE);
    game.answer("take", [4]);
    game.send({ type: "assign", squads: ["red"], player: "rosa" });
    game.answer("take");
    expect(game.figure("bob").condition.wet).toBe(2);
    expect(game.battle.squads).toMatchObject([{ player: "rosa" }, { computer: true }]);
  });

  it("asks again after a rewind, keeping the earlier dice and rolling the later ones afresh", () => {
    const game = waiting();
    const asked = game.battle;
    game.answer("take", [6]);
    game.answer("take");
    game.send({ type: "rewind" });
    game.send({ type: "rewind" });
    expect(game.battle).toEqual(asked);

    const entry = reloaded(game).answer("duck", [4, 2]);
    expect(rollsOf(entry).map(({ reason, total }) => `${reason} ${total}`)).toEqual(["duck 4", "pelt 2"]);
  });
});

describe("real dice", () => {
  it("are typed by the figure's owner, checked, and marked as typed", () => {
    const game = begun({ settings: { dice: "typed" } });
    game.send(act("pelt", "ann", "bob"), [], RED);
    expect(game.battle.pending.question).toMatchObject({ kind: "dice", die: "d6", count: 1 });
    expect(game.attempt(answer(1, "5"), [], BLUE).code).toBe("notYourQuestion");
    expect(game.attempt(answer(1, "7"), [], RED).code).toBe("badDice");
    expect(rollsOf(game.answer(" 5 ", [], RED))).toMatchObject([{ faces: [5], typed: true }]);
    game.answer("duck", [], BLUE);
    game.answer("3", [], BLUE);
    expect(game.figure("bob").presence).toBe("casualty");
  });
});
