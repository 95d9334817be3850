import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { mayForm, shapeInHand } from "../../src/view/tools/formation.ts";
import { KEYS } from "../../src/view/tools/keys.ts";
import { area, battleOf, Game, wall } from "../rules/game.ts";
import { sessionAt } from "./memory-host.ts";
import { block, draw, IDS, placesOf } from "./forming.ts";

describe("a formation in set-up", () => {
  const deployment = area(0, 0, 60, 100).outline;
  const setUp = () =>
    new Game(
      colonial,
      battleOf(
        colonial,
        { red: block("private"), blue: { foe: ["warrior", 120, 50] } },
        { sides: { red: { deployment } } },
      ),
    );
  const sender = { id: "ann", gm: false, squads: ["red"] };

  test("is one placement at any distance, and stays in the deployment zone", async () => {
    const game = setUp();
    const { tip, letGo } = draw(game, "line", [42, 10], [67, 10], { sender });
    expect(tip[0]).toBe("4 of 6 will arrive.");
    expect(await letGo()).toMatchObject([{ type: "place" }]);
    expect(placesOf(game).filter(([x, y]) => x > 60 || y > 20)).toEqual([]);
  });

  test.each([
    ["a shut door", { door: "shut" }],
    ["a wall", {}],
  ])("gives a loophole to one in its room, not to a nearer one behind %s", async (_, inner) => {
    const walls = [
      wall([30, 40], [53, 40]),
      wall([53, 40], [55, 40], { kind: "loophole" }),
      wall([55, 40], [70, 40]),
      wall([50, 40], [50, 41]),
      wall([50, 41], [50, 45], inner),
      wall([50, 45], [50, 60]),
    ];
    const red = { a: ["private", 48, 43], b: ["private", 54, 48.6] };
    const game = new Game(
      colonial,
      battleOf(colonial, { red, blue: { foe: ["warrior", 120, 50] } }, { walls }),
    );
    const [command] = await draw(game, "loopholes", [52, 42], [57, 42], { ids: ["a", "b"] }).letGo();
    expect(command.places).toMatchObject([{ figure: "b" }]);
  });

  test("is not offered for one figure, or for another player's", () => {
    const session = sessionAt(setUp().journal, sender);
    const offered = (ids) => (session.selection.set(ids), mayForm(session));
    expect([["a"], ["a", "foe"], ["a", "b"]].map(offered)).toEqual([false, false, true]);
  });

  test("its key goes through the shapes, and the tool is put down with the selection", () => {
    const session = sessionAt(setUp().journal, sender);
    session.selection.set(IDS);
    const press = (id, shifted) => (
      KEYS.find((key) => key.id === id).press(session, shifted),
      shapeInHand(session)
    );
    expect([press("formation"), press("formation"), press("formation", true), press("wheel")]).toEqual([
      "line",
      "twoRanks",
      "line",
      "wheel",
    ]);
    session.selection.set([]);
    expect(session.pointer.tool).toBeUndefined();
  });
});
