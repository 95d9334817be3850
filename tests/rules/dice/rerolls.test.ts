import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withBonus } from "../../../src/rules/dice/bonus.ts";
import { AVERAGE_DIE, D10, D6 } from "../../../src/rules/dice/die.ts";
import { chanceOf, outcomesOf } from "../../../src/rules/dice/odds.ts";
import { asTotal, drive, roll } from "../../../src/rules/dice/procedure.ts";
import { rolledEvent } from "../../../src/rules/journal/events.ts";
import { bonusOf, everyFace, share } from "./every-face.ts";

const total = (die, details) => roll(die, { reason: "test", read: asTotal, ...details });

/** The result, and each throw as the journal has it. Every throw of the script must be asked for. */
function thrown(die, details, ...script) {
  const events = [];
  const result = drive(total(die, details), (request) => {
    const faces = script.shift();
    expect(faces).toHaveLength(request.count ?? 1);
    events.push(rolledEvent(request, faces, false));
    return faces;
  });
  expect(script).toEqual([]);
  return [result, ...events.map(({ faces, total, outcome }) => [faces, total, outcome])];
}

describe("a re-roll", () => {
  test("takes each poor die of a pool, and leaves the others as they lie", () => {
    expect(thrown(D6, { count: 3, keep: "best", rerolls: 1 }, [1, 4, 1], [2, 5])).toEqual([
      5,
      [[1, 4, 1], 4, "rolledAgain"],
      [[4, 2, 5], 5, undefined],
    ]);
  });

  test("cannot lose a die that was left", () => {
    expect(thrown(D6, { count: 2, keep: "best", rerolls: 2 }, [3, 2], [1])[0]).toBe(3);
  });

  test("is made once, however the die falls", () => {
    expect(thrown(D6, { rerolls: 1 }, [1], [1])[0]).toBe(1);
  });

  test("looks at the face, whatever the modifiers", () => {
    const details = { rerolls: 1, modifiers: [{ reason: "mud", value: -1 }] };
    expect(thrown(D6, details, [2])[0]).toBe(1);
    expect(thrown(D6, details, [1], [6])[0]).toBe(5);
  });

  test("takes dice that are added up together, on their worst totals", () => {
    expect(thrown(D6, { count: 2, rerolls: 2 }, [1, 2], [6, 4])[0]).toBe(10);
    expect(thrown(D6, { count: 2, rerolls: 2 }, [1, 3])[0]).toBe(4);
  });

  test("takes the highest faces where low is good", () => {
    const details = withBonus({}, bonusOf({ dice: 1, rerolls: 2 }), true);
    expect(thrown(D10, details, [8, 5], [3])[0]).toBe(3);
    expect(thrown(D10, details, [7, 0])[0]).toBe(0);
  });

  test.each([
    // A die ends on a 6 in 1/6 + 1/36 of throws.
    [
      "6 as the best of two, with 1s again",
      D6,
      { count: 2, keep: "best", rerolls: 1 },
      6,
      1 - (29 / 36) ** 2,
    ],
    ["2 on two D6, with the worst total again", D6, { count: 2, rerolls: 1 }, 2, 1 / 36 ** 2],
    ["9 as the lowest D10, with 8s and 9s again", D10, { keep: "lowest", rerolls: 2 }, 9, 0.02],
    ["3 on the average die, with 2s again", AVERAGE_DIE, { rerolls: 1 }, 3, 14 / 36],
  ])("has the odds of %s", (_, die, details, wanted, chance) => {
    const outcomes = outcomesOf(() => total(die, details));
    expect(chanceOf(outcomes, (result) => result === wanted)).toBeCloseTo(chance, 12);
  });

  test("has the odds that counting every face gives", () => {
    const rolls = fc.record({
      die: fc.constantFrom(D6, D10, AVERAGE_DIE),
      count: fc.integer({ min: 1, max: 3 }),
      keep: fc.constantFrom("sum", "best", "lowest"),
      rerolls: fc.integer({ min: 0, max: 6 }),
      modifiers: fc.integer({ min: -2, max: 2 }).map((value) => [{ reason: "mud", value }]),
    });
    const small = rolls.filter(({ die, count, rerolls }) => count < 3 || (die !== D10 && rerolls < 3));
    fc.assert(
      fc.property(small, (details) => {
        const start = () => total(details.die, details);
        const [fast, slow] = [outcomesOf(start), everyFace(start)];
        for (let wanted = -2; wanted <= 20; wanted++) {
          const is = (result) => result === wanted;
          expect(chanceOf(fast, is)).toBeCloseTo(share(slow, is), 12);
        }
      }),
      { seed: 24, numRuns: 120 },
    );
  });

  test("adds no branch to the odds", () => {
    expect(outcomesOf(() => total(D6, { count: 40, keep: "best", rerolls: 6 }))).toHaveLength(6);
  });
});

test("no roll has more than 100 dice, at the table or in the odds", () => {
  expect(total(D6, { count: 1500 }).next().value.count).toBe(100);
  expect(Math.max(...outcomesOf(() => total(D6, { count: 1500 })).map(({ result }) => result))).toBe(600);
});
