import { describe, expect, test } from "vitest";
import { chanceOfCourage } from "../../../src/games/heroic/rules/morale/courage.ts";
import { chanceToWin } from "../../../src/games/heroic/rules/melee/duel.ts";
import { chanceToCast } from "../../../src/games/heroic/rules/magic/casting.ts";
import { TABLES } from "../../../src/games/heroic/rules/tables.ts";
import { chanceToSlay, scoresToWound } from "../../../src/games/heroic/rules/wounds/wound.ts";
import known from "./public-odds.json";

const fraction = (text) => text.split("/").reduce((above, below) => above / below) * 1;
const FIGHT = { higher: 4, equal: 3, lower: 2 };

function duellist(side, dice, fight, { penalty = 0, banner = false } = {}) {
  return { side, fight, banner, pools: [{ dice, modifiers: [{ reason: "armedWith", value: penalty }] }] };
}

const cases = (table) =>
  Object.entries(table).flatMap(([dice, byFight]) =>
    Object.entries(byFight).map(([fight, chance]) => [...dice.split(" against ").map(Number), fight, chance]),
  );

describe("duels", () => {
  test.each(cases(known.duels))(
    "H24: %i dice against %i with %s Fight win %s",
    (own, other, fight, chance) => {
      expect(chanceToWin(duellist("a", own, FIGHT[fight]), duellist("b", other, 3))).toBeCloseTo(
        fraction(chance),
        10,
      );
    },
  );

  test.each(cases(known.twoHandedDuels))(
    "H28: %i two-handed against %i with %s Fight wins %s",
    (own, other, fight, chance) => {
      const heavy = duellist("a", own, FIGHT[fight], { penalty: -1 });
      expect(chanceToWin(heavy, duellist("b", other, 3))).toBeCloseTo(fraction(chance), 10);
    },
  );

  test("example 5: one die with the higher Fight wins 7/12, and two against one 143/216", () => {
    expect(chanceToWin(duellist("a", 1, 4), duellist("b", 1, 3))).toBeCloseTo(7 / 12, 10);
    expect(chanceToWin(duellist("a", 2, 3), duellist("b", 1, 3))).toBeCloseTo(143 / 216, 10);
  });

  test("H28: a banner is as good as a second die to the side that wins ties", () => {
    expect(chanceToWin(duellist("a", 1, 4, { banner: true }), duellist("b", 1, 3))).toBeCloseTo(
      161 / 216,
      10,
    );
  });
});

describe("wounds", () => {
  const TEN = Array.from({ length: 10 }, (_, index) => index + 1);

  test("H20: all hundred cells of the chart", () => {
    const chart = TEN.map((strength) =>
      TEN.map((defence) => scoresToWound(strength, defence, TABLES).join("/") || "-").join(" "),
    );
    expect(chart).toEqual(known.chartByStrength);
  });

  test.each(
    Object.entries(known.woundRollsByModifier).flatMap(([cell, chances]) =>
      chances.map((chance, value) => [cell, value, chance]),
    ),
  )("H20: %s with a modifier of %i on both dice wounds %s", (cell, value, chance) => {
    const defence = known.chartByStrength[2].split(" ").indexOf(cell) + 1;
    const blow = { strength: 3, modifiers: [{ reason: "heavyWeapon", value }] };
    expect(chanceToSlay([blow], { defence, wounds: 1, fate: 0 }, TABLES)).toBeCloseTo(fraction(chance), 10);
  });

  test("H21: each Fate point halves the chance that one wound kills", () => {
    expect(chanceToSlay([{ strength: 3 }], { defence: 3, wounds: 1, fate: 2 }, TABLES)).toBeCloseTo(
      1 / 8,
      10,
    );
  });

  test("H21: two blows kill a hero with one Wound and one Fate if both wound, or one does and Fate fails", () => {
    const blows = [{ strength: 3 }, { strength: 3 }];
    expect(chanceToSlay(blows, { defence: 3, wounds: 1, fate: 1 }, TABLES)).toBeCloseTo(
      1 / 4 + (1 / 2) * (1 / 2),
      10,
    );
  });
});

test("H15: two dice reach 5 in 20 of 36; one die at 4+ against one beats it in 12 of 36", () => {
  expect(chanceToCast(5, 2, 0)).toBeCloseTo(20 / 36, 10);
  expect(chanceToCast(4, 1, 1)).toBeCloseTo((3 + 4 + 5) / 36, 10);
});

test.each([
  [1, 10],
  [3, 21],
  [5, 30],
  [8, 36],
])("H37: Courage %i passes %i times in 36", (courage, ways) => {
  expect(chanceOfCourage(courage, TABLES)).toBeCloseTo(ways / 36, 10);
});
