import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { point } from "../game.ts";
import { reserve, skirmish } from "./skirmish.ts";

/** Red's Ann is to move. Each side has a reserve, so the phase goes on. */
export function field(ann, blue = {}, options = {}, red = {}) {
  return skirmish(
    "move",
    { red: { ann, ...red, rest: reserve(10) }, blue: { ...blue, far: reserve() } },
    options,
  );
}

export const plan = (game, ...through) =>
  heroic.movement.plan(game.battle, game.figure("ann"), [game.figure("ann").at, ...through.map(point)]);
export const objections = (game, ...through) => plan(game, ...through).objections.map(({ code }) => code);
