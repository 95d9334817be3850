/** Counts the work of the odds, since a time would depend on the machine. */
import { expect, test, vi } from "vitest";
import { WORST_CASES } from "../../../bench/worst-odds.ts";
import { exchangeOutcomes } from "../../../src/games/colonial/rules/melee/exchange.ts";
import { colonial } from "../../../src/games/colonial/rules/ruleset.ts";
import { chanceToWin } from "../../../src/games/heroic/rules/melee/duel.ts";
import { TABLES } from "../../../src/games/heroic/rules/tables.ts";
import { chanceToSlay } from "../../../src/games/heroic/rules/wounds/wound.ts";
import { bonusOf } from "./every-face.ts";

const work = vi.hoisted(() => {
  const counter = {
    steps: 0,
    counting:
      (original) =>
      (...given) => {
        // Stops a blow-up at once, which would otherwise run for days.
        if (++counter.steps > 50_000) throw new Error("The odds took over 50,000 steps.");
        return original(...given);
      },
  };
  return counter;
});

vi.mock("../../../src/rules/dice/procedure.ts", async (load) => {
  const original = await load();
  return { ...original, roll: work.counting(original.roll) };
});
vi.mock("../../../src/rules/dice/steps.ts", async (load) => {
  const original = await load();
  return {
    ...original,
    followedBy: (some, next, keyOf) => original.followedBy(some, work.counting(next), keyOf),
  };
});

/** The rolls that are asked for, and the states that are followed. */
function stepsOf(workOut) {
  work.steps = 0;
  workOut();
  return work.steps;
}

test.each(WORST_CASES)("at the forms' limits, $work takes under 6,000 steps", ({ prepare }) => {
  expect(stepsOf(prepare())).toSatisfy((steps) => steps > 0 && steps < 6000);
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const bonus = (index) => bonusOf({ by: index % 2, dice: 3, rerolls: 1 + (index % 6) });

test("each further figure in a duel adds a fixed number of steps", () => {
  const side = (id, count) => ({
    side: id,
    fight: 3,
    banner: true,
    pools: many(count, (index) => ({ dice: 2, modifiers: [], bonus: bonus(index) })),
  });
  const [ten, twenty, thirty] = [10, 20, 30].map((count) =>
    stepsOf(() => chanceToWin(side("a", count), side("b", count))),
  );
  expect(twenty).toBeGreaterThan(ten);
  expect(thirty - twenty).toBe(twenty - ten);
});

test("more strikes, Wounds and Fate add no steps", () => {
  const [few, most] = [1, 30].map((count) => {
    const blows = Array(count * 100).fill({ strength: 3, bonus: bonus(1) });
    return stepsOf(() => chanceToSlay(blows, { defence: 8, wounds: count, fate: count }, { ...TABLES }));
  });
  expect(most).toBe(few);
});

test("twice the attackers in a colonial melee take at most four times the steps", () => {
  const [three, six] = [3, 6].map((count) => {
    const attackers = many(count, (index) => ({ id: `a${index}`, modifiers: [], bonus: bonus(index) }));
    return stepsOf(() =>
      exchangeOutcomes({ lone: { id: "lone", modifiers: [] }, attackers }, "lone", colonial.tables),
    );
  });
  expect(six).toBeLessThanOrEqual(4 * three);
});
