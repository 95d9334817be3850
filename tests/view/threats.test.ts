import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { GAMES } from "../../src/games/index.ts";
import { prospectsAt } from "../../src/view/explain/outlook.ts";
import { BOTH, storyOf } from "../rules/both-games.ts";
import { area } from "../rules/game.ts";

function withEnemy(ruleset, troop, condition, terrain) {
  const { man } = BOTH.find((each) => each.ruleset === ruleset);
  const forces = { red: { ann: [man, 20, 50] }, blue: { bob: [troop ?? man, 100, 50] } };
  const { battle } = storyOf(ruleset, forces, terrain).toRound(1);
  const figures = battle.figures.map((each) =>
    each.id === "bob" ? { ...each, condition: { ...each.condition, ...condition } } : each,
  );
  return { ...battle, figures };
}

/** Whether the outlook says that Bob could charge Ann, with so much between their bases. */
function isThreatened(battle, apart) {
  const [ann, bob] = ["ann", "bob"].map((id) => battle.figures.find((each) => each.id === id));
  const at = { x: bob.at.x - (ann.base + bob.base) / 2 - apart, y: bob.at.y };
  return prospectsAt({ game: GAMES.get(battle.ruleset), battle }, "ann", at)[0].charges;
}

function expectReach(battle, reach) {
  expect([isThreatened(battle, reach - 0.3), isThreatened(battle, reach + 0.3)]).toEqual([true, false]);
}

describe("an enemy threatens as far as its next move goes", () => {
  test.each([
    ["halt", 12],
    ["walk", 25],
    ["trot", 40],
    ["gallop", 40],
  ])("C14: a rider whose last move was a %s charges %d cm", (pace, reach) => {
    const spent = { acted: true, stride: { gait: "walk", used: 5, ground: null } };
    expectReach(withEnemy(colonial, "lancer", { pace, ...spent }), reach);
  });

  test.each([
    ["halt", 8],
    ["trot", 15],
  ])("C10: in rough ground, a rider whose last move was a %s charges %d cm", (pace, reach) => {
    const terrain = { areas: [area(40, 10, 140, 90, { ground: "difficult" })] };
    expectReach(withEnemy(colonial, "lancer", { pace }, terrain), reach);
  });

  test("C30: a seriously wounded man charges half a walk", () => {
    const walk = colonial.tables.movement.rates.regular.walk.normal;
    expectReach(withEnemy(colonial, undefined, { wounds: 1 }), walk / 2);
  });

  test.each([{ stunned: 1 }, { nerve: "hesitant" }, { nerve: "fleeing" }])(
    "a man who is %o charges nobody",
    (condition) => {
      expect(isThreatened(withEnemy(colonial, undefined, condition), 1)).toBe(false);
    },
  );

  test("H13: a prone figure spends half its move on standing up", () => {
    const battle = withEnemy(heroic, undefined, { prone: true });
    expectReach(battle, battle.figures.find(({ id }) => id === "bob").profile.move / 2);
  });
});
