import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { withSquad } from "../../../src/rules/battle/muster.ts";
import { rescaled } from "../../../src/rules/battle/rescale.ts";
import { editCommand } from "../../../src/rules/commands/edits.ts";
import { move, wall } from "../game.ts";
import { begun, setUp, snowballs } from "./snowballs.ts";

const WALLS = Array.from({ length: 2000 }, (_, index) =>
  wall([100 + index / 50, 100], [100 + index / 50, 104]),
);

const withWall = ({ table }, place, fields) => ({
  table: { ...table, walls: table.walls.with(place, { ...table.walls[place], ...fields }) },
});

describe("an edit", () => {
  it("that adds a squad leaves a move that landed in the meantime", () => {
    const game = begun();
    const recruits = [{ troop: snowballs.troops().child }];
    const muster = { id: "late", name: "Late", side: "red", at: { x: 30, y: 60 }, facing: 0, recruits };
    const command = editCommand(game.battle, withSquad(snowballs, game.battle, muster));
    game.send(move("ann", [[10, 18]]));
    game.send(command);
    expect([game.figure("ann").at, game.figure("late-1").at]).toEqual([
      { x: 10, y: 18 },
      { x: 30, y: 60 },
    ]);
  });

  it("survives another that was made from the same state", () => {
    const game = begun({ walls: WALLS.slice(0, 3) });
    const edits = [
      withWall(game.battle, 0, { height: 1 }),
      withWall(game.battle, 2, { height: 2 }),
      withWall(game.battle, 0, { kind: "low" }),
    ];
    for (const command of edits.map((parts) => editCommand(game.battle, parts))) game.send(command);
    expect(game.battle.table.walls).toMatchObject([{ height: 1, kind: "low" }, { height: 6 }, { height: 2 }]);
  });

  it.each([
    ["the same field", (battle) => withWall(battle, 0, { height: 9 })],
    ["a wall that has gone", ({ table }) => ({ table: { ...table, walls: [] } })],
    ["a table of another size", (battle) => rescaled(battle, 100, 100)],
  ])("is refused with the reason if it comes after a change to %s", (_, earlier) => {
    const game = begun({ walls: WALLS.slice(0, 1) });
    const late = editCommand(game.battle, withWall(game.battle, 0, { height: 1 }));
    game.send(editCommand(game.battle, earlier(game.battle)));
    expect(game.attempt(late)).toMatchObject({
      code: "changedMeanwhile",
      values: { part: { key: "part.table" } },
    });
  });

  it("of one wall among 2,000 stores under 3 KB", () => {
    const game = begun({ walls: WALLS });
    const entry = game.send(editCommand(game.battle, withWall(game.battle, 1000, { kind: "doorway" })));
    expect(JSON.stringify(entry).length).toBeLessThan(3000);
  });

  it("gives exactly the list that was wanted, and its undoing the one that was there", () => {
    const lists = fc.shuffledSubarray(WALLS.slice(0, 8));
    fc.assert(
      fc.property(lists, lists, (walls, wanted) => {
        const game = setUp({ walls });
        game.send(editCommand(game.battle, { table: { ...game.battle.table, walls: wanted } }));
        expect(game.battle.table.walls).toEqual(wanted);
        game.send({ type: "rewind" });
        expect(game.battle.table.walls).toEqual(walls);
      }),
      { seed: 12, numRuns: 200 },
    );
  });
});
