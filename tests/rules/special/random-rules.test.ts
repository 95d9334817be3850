/** Under random rules with conditions, a forecast gives the chances of the referee's own dice. */
import { describe, expect, test } from "vitest";
import { chanceOf } from "../../../src/rules/dice/odds.ts";
import { seededPick } from "../../../src/rules/dice/seeded.ts";
import { area } from "../game.ts";
import { ruleDrawer } from "../scenario/made-up-story.ts";
import { everyEnding, GAMES, isDead, moving, notes, shooting } from "./scenes.ts";

const SEEDS = Array.from({ length: 12 }, (_, index) => 28 + index);

/** Ann, Bob, and one figure of each side that stands aside. Few dice are added, since every ending is played. */
function settingOf(game, seed, arms) {
  const pick = seededPick(seed);
  const { specials, figureFacts, tables, turn } = game.ruleset;
  const oneOf = (list) => list[pick(list.length)];
  const draw = ruleDrawer(pick, {
    name: ["One", "Two", "Three"],
    text: [""],
    side: ["red", "blue"],
    squad: ["red", "blue"],
    place: ["camp"],
    tag: ["spy"],
    who: ["spy"],
    item: Object.keys(figureFacts.kit(tables)),
    phase: game.ruleset.phases({ sides: [{ id: "red" }, { id: "blue" }], turn }).map(({ id }) => id),
    within: [3, 15, 40],
    by: [-1, 1],
    more: [1],
    radius: [1],
  });
  const rules = (count) =>
    Array.from({ length: count }, draw).filter(({ effect }) => specials.effects.includes(effect.kind));
  const figure = (fields) => ({ rules: rules(12), tags: oneOf([[], ["spy"]]), ...fields });
  return {
    ann: figure({ arm: oneOf(arms), hidden: pick(3) === 0 }),
    bob: figure({ arm: oneOf(["blade", "spear", "none"]) }),
    red: { cy: figure({ at: [40, 60], hidden: pick(3) === 0 }) },
    blue: { di: figure({ at: [50, 38], hidden: pick(3) === 0 }) },
    weather: rules(3),
    areas: [area(46, 46, 54, 54, { look: "trees" })],
    places: [{ id: "camp", name: "Camp", at: { x: 50, y: 50 }, radius: 5 }],
  };
}

describe.each(GAMES)("in the $id rules", (game) => {
  test.each(SEEDS)("a shot kills as often as its forecast says, seed %i", (seed) => {
    const { odds, endings } = shooting(game, settingOf(game, seed, ["gun", "bow"]));
    expect(chanceOf(endings(), isDead("bob"))).toBeCloseTo(odds[game.keys.kill], 9);
  });

  test.each(SEEDS)("a charge is dared, and slays, as often as its forecast says, seed %i", (seed) => {
    const setting = settingOf(game, seed, ["blade", "spear", "thrown"]);
    // A charger may spot a hidden enemy on its way, and no forecast may know of that.
    setting.blue.di.hidden = false;
    const { battle, odds, act } = moving(game, setting);
    const endings = everyEnding(battle, act);
    const dared = chanceOf(endings, (play) => notes(play, "daresNotCharge").length === 0);
    expect(dared).toBeCloseTo(odds.dares ?? 1, 9);
    expect(chanceOf(endings, isDead("bob"))).toBeCloseTo(dared * odds[game.keys.slay], 9);
  });
});
