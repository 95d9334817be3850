import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { previewMoves } from "../../../src/rules/commands/move.ts";
import { move, notesOf } from "../game.ts";
import { begun, snowballs } from "./snowballs.ts";

const together = (...moves) => ({ type: "move", moves: moves.flatMap((each) => each.moves) });

describe("a group", () => {
  const places = Array.from({ length: 20 }, (_, place) => place);
  const red = Object.fromEntries(places.map((place) => [`r${place}`, ["child", 10 + 2 * place, 10]]));

  it("in single file moves whole in any order, and one undo returns it", () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(places, { minLength: 20 }), (order) => {
        const game = begun({}, { red, blue: { bob: ["child", 90, 90] } });
        const before = game.battle;
        const command = together(...order.map((place) => move(`r${place}`, [[18 + 2 * place, 10]])));
        const preview = previewMoves(snowballs, before, command);
        expect(preview.map(({ refusal }) => refusal)).toEqual(places.map(() => undefined));
        game.send(command);
        expect(game.battle.figures.slice(0, 20).map(({ at, condition }) => [at.x, condition.used])).toEqual(
          places.map((place) => [18 + 2 * place, 8]),
        );
        game.send({ type: "undo" });
        expect(game.battle).toEqual(before);
      }),
      { seed: 6, numRuns: 15 },
    );
  });

  it("leaves behind, and names, a figure that cannot go", () => {
    const game = begun();
    const entry = game.send(together(move("ann", [[10, 23]]), move("amy", [[13, 22]])));
    expect([game.figure("ann").at.y, game.figure("amy").at.y]).toEqual([10, 22]);
    expect(entry.events.at(-1)).toMatchObject({ note: "leftOut", figure: "ann" });
  });

  it("is refused when each waits for the other", () => {
    expect(begun().attempt(together(move("ann", [[13, 10]]), move("amy", [[10, 10]]))).code).toBe(
      "baseInTheWay",
    );
  });
});

describe("a move that is too far and through a friend", () => {
  const wild = move("ann", [[30, 10]]);

  it("is refused for its first fault when the rules are enforced", () => {
    expect(begun().attempt(wild).code).toBe("tooFar");
  });

  it.each([
    ["warn", ["waived", "waived"]],
    ["off", ["unchecked"]],
  ])("is made and owned up to under %s, but the impossible is still refused", (enforcement, notes) => {
    const game = begun({ settings: { enforcement } });
    expect(notesOf(game.send(wild))).toEqual(notes);
    expect(game.figure("ann").at.x).toBe(30);
    expect(game.attempt(move("ben-mount", [[50, 25]])).code).toBe("notOnTheTable");
  });
});
