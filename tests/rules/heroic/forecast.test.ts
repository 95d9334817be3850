import { expect, test } from "vitest";
import { heroic } from "../../../src/games/heroic/rules/ruleset.ts";
import { specialRuleSchema } from "../../../src/rules/special/special-rule.ts";
import { rollsOf } from "../game.ts";
import { field, plan } from "./moving.ts";
import { fightAll, hero, man, oddsOf, reserve, skirmish } from "./skirmish.ts";

const rule = (name, effect, terms) => specialRuleSchema.parse({ name, effect, ...terms });
const charge = (game, to) => oddsOf(heroic.movement.forecast(game.battle, plan(game, to)));

test("five on one who roll their 1s again win as each die's chances say", () => {
  const drum = rule("Drum", { kind: "reroll", roll: "fight", worst: 1 }, { whom: "friends", within: 50 });
  const friends = [1, 2, 3, 4].map((place) => {
    const angle = Math.PI * (1 + 0.4 * place);
    return [`friend${place}`, [man(), 50 + 2.5 * Math.cos(angle), 50 + 2.5 * Math.sin(angle)]];
  });
  const red = { ...Object.fromEntries(friends), drummer: [man({}, { rules: [drum] }), 30, 40] };
  const game = field([man(), 42, 50], { bob: [man({ fight: 4 }), 50, 50] }, {}, red);
  // A die ends on 1 once in 36 throws and on each other face 7 times. Bob wins unless one beats his own.
  const losses = [1, 8, 15, 22, 29, 36].map((atMost) => (atMost / 36) ** 5 / 6);
  expect(charge(game, [47.5, 50]).winsDuel).toBeCloseTo(1 - losses.reduce((sum, each) => sum + each), 12);
});

test.each([0, 3])(
  "a throw on the way in uses up Fate before the fight, and %i Might is not counted",
  (might) => {
    const game = field([man({ weapons: ["throwingWeapon"] }), 42, 50], {
      bob: [hero({ fate: 2, might }), 50, 50],
    });
    // The throw wounds 1 in 4. The first Fate die then saves 1 in 2, the second 1 in 4, and Bob dies 1 in 4.
    const [fateLeft2, fateLeft1, fateLeft0, dead] = [3 / 4, 1 / 8, 1 / 16, 1 / 16];
    const { winsDuel, slays } = charge(game, [47.5, 50]);
    expect(winsDuel).toBeCloseTo(dead + (1 - dead) / 2, 12);
    // Ann wins 1 in 2 and wounds 1 in 2.
    expect(slays).toBeCloseTo(dead + (fateLeft2 / 4 + fateLeft1 / 2 + fateLeft0) / 4, 12);
  },
);

test("H24: a figure has at most 100 Attacks, in the forecast and in the fight", () => {
  const rules = ["a", "b", "c"].map((name) => rule(name, { kind: "change", trait: "attacks", by: 50 }));
  const [ann, bob] = [man({ fight: 4 }, { rules }), man({ defence: 4 })];
  const moving = field([ann, 42, 50], { bob: [bob, 50, 50] });
  const { facts } = heroic.movement.forecast(moving.battle, plan(moving, [47.5, 50]));
  expect(facts[0].values.dice).toBe(100);

  const game = skirmish("fight", {
    red: { ann: [ann, 47.5, 50] },
    blue: { bob: [bob, 50, 50], far: reserve() },
  });
  const entry = game.send(fightAll, Array(100 + 1 + 100).fill(1));
  expect(rollsOf(entry, "duel")[0].faces).toHaveLength(100);
  expect(rollsOf(entry, "toWound")).toHaveLength(100);
});
