/** Counts the work of the odds, since a time would depend on the machine. */
import { expect, test, vi } from "vitest";

const [PROCEDURE, STEPS] = ["../../../src/rules/dice/procedure.ts", "../../../src/rules/dice/steps.ts"];
let taken = 0;

const counting =
  (original) =>
  (...given) => {
    // Stops a blow-up at once, which would otherwise run for days.
    if (++taken > 50_000) throw new Error("The odds took over 50,000 steps.");
    return original(...given);
  };

vi.doMock(PROCEDURE, async (load) => {
  const original = await load();
  return { ...original, roll: counting(original.roll) };
});
vi.doMock(STEPS, async (load) => {
  const original = await load();
  return { ...original, followedBy: (some, next, keyOf) => original.followedBy(some, counting(next), keyOf) };
});
const { bonusOf } = await import("./every-face.ts");
const { WORST_CASES } = await import("../../../bench/worst-odds.ts");
const { exchangeOutcomes } = await import("../../../src/games/colonial/rules/melee/exchange.ts");
const { colonial } = await import("../../../src/games/colonial/rules/ruleset.ts");
const { chanceToWin } = await import("../../../src/games/heroic/rules/melee/duel.ts");
const { TABLES } = await import("../../../src/games/heroic/rules/tables.ts");
const { chanceToSlay } = await import("../../../src/games/heroic/rules/wounds/wound.ts");

/** The rolls that are asked for, and the states that are followed. */
function stepsOf(workOut) {
  taken = 0;
  workOut();
  return taken;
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
  expect(few).toBeGreaterThan(0);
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
