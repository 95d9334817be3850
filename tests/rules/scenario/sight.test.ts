import { expect, test } from "vitest";
import { WEATHERS } from "../../../src/rules/scenario/weather.ts";
import { figureIn, GAMES, scene } from "../special/scenes.ts";

test.each(GAMES)(
  "night keeps a figure from shooting at what is beyond its sight, in the $id rules",
  (game) => {
    const day = scene(game, "shoot", { ann: { at: [20, 50] } });
    const shot = game.ruleset.figureActions.find(({ id }) => id === game.shot);
    const use = { figure: figureIn(day, "ann"), target: figureIn(day, "bob"), option: "bow" };
    const codes = (battle) => [...shot.objections(battle, use)].map(({ code }) => code);
    expect([codes(day), codes({ ...day, conditions: WEATHERS.night })]).toEqual([[], ["doesNotSee"]]);
  },
);
