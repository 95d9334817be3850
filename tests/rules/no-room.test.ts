import { describe, expect, test } from "vitest";
import { setUpFaults } from "../../src/rules/battle/set-up-faults.ts";
import { said } from "../formats/reading.ts";
import { BOTH } from "./both-games.ts";
import { battleOf, Game } from "./game.ts";

describe.each(BOTH)("a table for $id", ({ ruleset, man }) => {
  const troop = { ...ruleset.troops(ruleset.tables)[man], base: 10 };
  const pair = battleOf(ruleset, { red: { ann: [man, 10, 10] }, blue: { bob: [man, 10, 10] } });
  const notesOn = (battle) => said(setUpFaults(ruleset, battle).filter(({ key }) => key === "setUp.noRoom"));

  test("says how many of an army that was brought to it do not fit", () => {
    // There is room for one such base.
    const table = { ...pair.table, width: 14, height: 14 };
    const game = new Game(ruleset, { ...pair, table, squads: [], figures: [] });
    const squads = [{ name: "Ogres", members: [{ count: 4, troop }] }];
    game.send({ type: "muster", side: "red", player: null, prefix: "ogres", squads });
    expect(notesOn(game.battle)).toEqual([
      "3 figures of “Ogres” do not fit on the table. Make the table larger, or the squad smaller.",
    ]);
  });

  test("is not called too small for figures that only need to be moved", () => {
    expect(setUpFaults(ruleset, pair).map(({ key }) => key)).toContain("fault.overlap");
    expect(notesOn(pair)).toEqual([]);
  });
});
