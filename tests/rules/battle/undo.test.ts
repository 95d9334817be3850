import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { submit } from "../../../src/rules/commands/adjudicate.ts";
import { isRefusal } from "../../../src/rules/commands/refusal.ts";
import { seededDice } from "../../../src/rules/dice/seeded.ts";
import { act, GM, move } from "../game.ts";
import { begun, BLUE, RED, reloaded, setUp, snowballs } from "./snowballs.ts";

const [undo, rewind] = [{ type: "undo" }, { type: "rewind" }];

describe("undo", () => {
  it("takes back the last drag alone and returns its centimetres, also after a reload", () => {
    const game = begun();
    game.send(move("ann", [[10, 15]]), [], RED);
    game.send(move("ann", [[10, 19]]), [], RED);
    game.send(undo, [], RED);
    for (const each of [game, reloaded(game)]) {
      expect(each.figure("ann").at).toEqual({ x: 10, y: 15 });
      expect(snowballs.movement.reach(each.battle, each.figure("ann"))[0].left).toBe(7);
      each.send(undo, [], RED);
      expect(each.figure("ann").at).toEqual({ x: 10, y: 10 });
    }
  });

  it.each([
    ["the end of a turn", act("pass"), [], RED, "turnHasPassed"],
    ["a die", act("pelt", "ann", "bob"), [1], RED, "diceWereSeen"],
    ["the sight of a hidden enemy", act("spot", "ann", "ben"), [], RED, "enemyWasSeen"],
    ["another player's move", move("amy", [[13, 15]]), [], BLUE, "turnHasPassed"],
  ])("does not go past %s, but the GM's rewind does", (_, command, dice, sender, code) => {
    const game = begun();
    game.send(move("ann", [[10, 15]]), [], RED);
    const before = game.battle;
    game.send(command, dice, RED);
    expect(game.attempt(undo, [], sender).code).toBe(code);
    game.send(rewind);
    expect(game.battle).toEqual(before);
  });

  it("does not let a player take back what the GM set by hand", () => {
    const game = begun();
    game.send({ type: "mark", figure: "ann", marker: "wet" });
    expect(game.attempt(undo, [], RED).code).toBe("notYourCommand");
  });

  it("says when there is nothing to take back", () => {
    expect(setUp().attempt(undo).code).toBe("nothingToUndo");
  });
});

describe("undo, while others play too", () => {
  const ALLY = { id: "rosa", gm: false, squads: ["rose"] };
  function allies() {
    const squads = {
      red: { ann: ["child", 10, 10] },
      rose: { amy: ["child", 15, 10] },
      blue: { bob: ["child", 50, 10] },
    };
    const game = begun({ sides: { rose: { id: "red" } } }, squads);
    game.send(move("ann", [[10, 15]]), [], RED);
    return game;
  }

  it("takes back a player's own moves and leaves what the others did since", () => {
    const game = allies();
    game.send({ type: "face", figures: ["bob"], facing: 90 }, [], BLUE);
    game.send(move("ann", [[10, 19]]), [], RED);
    game.send(move("amy", [[15, 15]]), [], ALLY);
    game.send({ type: "assign", squads: ["blue"], computer: true }, [], BLUE);
    game.send(undo, [], RED);
    game.send(undo, [], RED);
    expect(game.figure("ann")).toMatchObject({ at: { x: 10, y: 10 }, condition: { used: 0 } });
    expect(game.figure("amy").at).toEqual({ x: 15, y: 15 });
    expect(game.figure("bob").facing).toBe(90);
    expect(game.battle.squads[2].computer).toBe(true);

    for (let left = 4; left > 0; left--) game.send(rewind);
    expect(game.battle).toEqual(game.journal.start);
  });

  it.each([
    ["stands where the figure was", move("amy", [[10, 10]]), [], "othersBuiltOnIt"],
    ["went through where it was", move("amy", [[6, 10]]), [], "othersBuiltOnIt"],
    ["has rolled a die", act("pelt", "amy", "bob"), [1], "diceWereSeen"],
  ])("is refused when an ally %s", (_, command, dice, code) => {
    const game = allies();
    game.send(command, dice, ALLY);
    expect(game.attempt(undo, [], RED).code).toBe(code);
  });
});

it("after any play, a rewind gives the battle as it was, and storing the journal loses nothing", () => {
  const figure = fc.constantFrom("ann", "amy", "bob", "ben");
  const anyCommand = fc.oneof(
    fc.tuple(figure, fc.nat(60), fc.nat(30)).map(([id, x, y]) => move(id, [[x, y]])),
    fc.constantFrom(act("pelt", ["ann", "amy"], "bob"), act("pelt", ["bob", "ben"], "ann"), act("pass")),
    fc.constantFrom("take", "duck").map((answer) => ({ type: "answer", answer })),
    fc.boolean().map((computer) => ({ type: "assign", squads: ["red"], computer })),
    figure.map((id) => ({ type: "set", figure: id, changes: { presence: "gone" } })),
    fc.constant(rewind),
  );
  fc.assert(
    fc.property(fc.array(anyCommand, { minLength: 40, maxLength: 60 }), fc.nat(), (commands, seed) => {
      const game = begun({ settings: { enforcement: "warn" } });
      const dice = seededDice(seed);
      const earlier = [game.journal.start];
      for (const [index, each] of commands.entries()) {
        const before = game.battle;
        const command = each.type === "answer" ? { ...each, to: before.pending?.step ?? 0 } : each;
        if (each === rewind && earlier.length === 1) continue;
        if (isRefusal(submit(game.journal, { id: String(index), command, sender: GM }, dice))) continue;
        if (each === rewind) expect(game.battle).toEqual(earlier.pop());
        else earlier.push(before);
      }
      expect(reloaded(game).journal.entries).toStrictEqual(game.journal.entries);
      expect(reloaded(game).battle).toEqual(game.battle);
    }),
    { seed: 4, numRuns: 60 },
  );
});
