import { expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { ReplayTable } from "../../src/view/screens/replay/table.tsx";
import { battleOf, Game } from "../rules/game.ts";
import { htmlOf, sessionAt } from "./memory-host.ts";

test("a replay does not show where a hidden figure was put just before it was hidden", () => {
  const game = new Game(
    colonial,
    battleOf(colonial, { red: { ann: ["private", 20, 20] }, blue: { lurker: ["warrior", 90, 90] } }),
  );
  const entry = game.send({ type: "place", places: [{ figure: "lurker", at: { x: 123, y: 150 } }] });
  const { battle } = game;
  game.send({ type: "set", figure: "lurker", changes: { hidden: true } });
  const shownTo = (squad) =>
    htmlOf(sessionAt(game.journal, { id: squad, gm: false, squads: [squad] }), ReplayTable, {
      battle,
      entry,
      label: "",
    });
  expect(["red", "blue"].map((squad) => shownTo(squad).includes('cx="123"'))).toEqual([false, true]);
});
