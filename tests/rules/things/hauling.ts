/** A wagon and its holder, for the tests of how things follow. */
import { expect } from "vitest";
import { Play } from "../../../src/rules/commands/play.ts";
import { moveAlong } from "../../../src/rules/things/carrying.ts";
import { point } from "../game.ts";
import { thing, yardOf } from "./yard.ts";

export const HELD = { heldBy: "ann", side: "red" };
export const SPENT = { ...HELD, moved: 10, movedIn: 1 };

/** Ann holds a wagon that touches her from the west. */
export const hauling = (game, { red, blue, fields = HELD, more = [], ...options } = {}) =>
  yardOf(
    game,
    [thing("wagon", 50, 50, fields), ...more],
    { red: { ann: [54.25, 50], ...red }, blue },
    options,
  );

/** The thing after Ann has been moved by some rule that asks her nothing. */
export function forced(yard, ...through) {
  const play = new Play(yard.battle);
  moveAlong(play, "ann", [yard.figure("ann").at, ...through.map(point)]);
  return play.battle.things[0];
}

export const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
