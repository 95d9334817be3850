/** What the computer makes of further shots and of a blast. Every figure is taken to be worth 1. */
import { describe, expect, test } from "vitest";
import { GAMES as CATALOGUE } from "../../src/games/index.ts";
import { appraisalsOf } from "../../src/opponent/tactician/things.ts";
import { oddsOf } from "../../src/opponent/tactics.ts";
import { BOTH } from "../rules/both-games.ts";
import { figureIn, GAMES, rule, scene } from "../rules/special/scenes.ts";
import { thing, yardOf } from "../rules/things/yard.ts";

const BLAST = rule({ kind: "blast", radius: 3 });
const TWICE = rule({ kind: "shots", more: 1 });

describe.each(GAMES)("in the $id rules", (game) => {
  const { tactics } = CATALOGUE.get(game.id);
  const pick = (colonial, heroic) => ({ colonial, heroic })[game.id];
  // A shot hits in 1/2, and a hit kills in 1/5 or 1/3.
  const kills = pick(1 / 10, 1 / 6);

  /** In the last round, when only a kill counts. */
  function gain(rules, others = {}) {
    const battle = scene(game, "shoot", { ann: { rules }, ...others });
    const { action, gain: gainOf } = tactics.appraisals.find((each) => each.action === tactics.shot);
    const figure = figureIn(battle, "ann");
    const use = { figure, target: figureIn(battle, "bob"), option: action.options?.(battle, figure)[0]?.id };
    const odds = oddsOf(() => action.forecast(battle, use));
    return gainOf({ battle, future: 0, worth: () => 1, wants: () => false }, use, odds);
  }

  test("a blast is worth as much again for each other enemy in it", () => {
    const blue = { cy: { at: [50, 54] }, di: { at: [50, 46] }, ed: { at: [50, 60] } };
    expect(gain([], { blue })).toBeCloseTo(kills, 9);
    expect(gain([BLAST], { blue })).toBeCloseTo(3 * kills, 9);
  });

  test("a hidden enemy in a blast adds nothing", () => {
    expect(gain([BLAST], { blue: { cy: { at: [50, 54], hidden: true } } })).toBeCloseTo(kills, 9);
  });

  test("a blast that catches more friends than enemies is a loss", () => {
    expect(gain([BLAST], { red: { cy: { at: [50, 54] }, di: { at: [50, 46] } } })).toBeLessThan(0);
  });

  test("a gun is not fired if the wider blast that a rule gives it would catch more friends than enemies", () => {
    const gainWith = (rules) => {
      const squads = { red: { ann: [50, 50], cy: [90, 58], di: [90, 42] }, blue: { bob: [90, 50] } };
      const options = { conditions: { name: "", sight: null, rules } };
      const both = BOTH.find(({ id }) => id === game.id);
      const yard = yardOf(both, [thing("gun", 53.5, 50, { heldBy: "ann" })], squads, options);
      const { gain: gainOf } = appraisalsOf(both.ruleset, tactics).find(
        ({ action }) => action.id === "fireGun",
      );
      const use = { figure: yard.figure("ann"), target: yard.figure("bob") };
      return gainOf({ battle: yard.battle, worth: () => 1 }, use, () => 1 / 2);
    };
    expect(gainWith([])).toBeGreaterThan(0);
    expect(gainWith([rule({ kind: "blast", radius: 8 })])).toBeLessThan(0);
  });

  test("a further shot is worth its further chance to kill", () => {
    expect(gain([TWICE])).toBeGreaterThanOrEqual(1 - (1 - kills) ** 2 - 1e-9);
    expect(gain([TWICE])).toBeLessThanOrEqual(2 * kills + pick(0.03, 0));
  });

  test("a figure with a further shot is twice the threat", () => {
    const threat = (rules) => {
      const battle = scene(game, "shoot", { ann: { rules } });
      return tactics.threat(battle, figureIn(battle, "ann")).fire(17.5);
    };
    expect(threat([])).toBeGreaterThan(0);
    expect(threat([TWICE])).toBeCloseTo(2 * threat([]), 9);
  });
});
