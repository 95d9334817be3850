import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AVERAGE_DIE, D10, D6 } from "../../../src/rules/dice/die.ts";
import { applying, modifier } from "../../../src/rules/dice/modifier.ts";
import { chanceOf, outcomesOf } from "../../../src/rules/dice/odds.ts";
import { asTotal, roll } from "../../../src/rules/dice/procedure.ts";
import { choose } from "../../../src/rules/dice/question.ts";
import { seededDice } from "../../../src/rules/dice/seeded.ts";

const total = (die, details) => roll(die, { reason: "test", read: asTotal, ...details });

const everyThrow = (faces, count) =>
  count === 0 ? [[]] : everyThrow(faces, count - 1).flatMap((some) => faces.map((face) => [...some, face]));

describe("exact odds", () => {
  it.each([
    ["7 on two D6", D6, { count: 2 }, 7, 6 / 36],
    ["6 as the best of three D6", D6, { count: 3, keep: "best" }, 6, 91 / 216],
    ["3 on the average die", AVERAGE_DIE, {}, 3, 2 / 6],
    ["-1 on a D10 less one", D10, { modifiers: [modifier("mud", -1)] }, -1, 0.1],
    ["0 as the best of no dice", D6, { count: 0, keep: "best" }, 0, 1],
  ])("of %s", (_, die, details, wanted, chance) => {
    const outcomes = outcomesOf(() => total(die, details));
    expect(chanceOf(outcomes, (result) => result === wanted)).toBeCloseTo(chance, 12);
  });

  it("of one roll against another agree with counting every throw", () => {
    const hand = fc.record({
      die: fc.constantFrom(D6, D10, AVERAGE_DIE),
      count: fc.integer({ min: 1, max: 3 }),
      keep: fc.constantFrom("sum", "best"),
    });
    const totals = ({ die, count, keep }) =>
      everyThrow(die.faces, count).map((faces) =>
        faces.reduce((kept, face) => (keep === "sum" ? kept + face : Math.max(kept, face))),
      );
    fc.assert(
      fc.property(hand, hand, (ours, theirs) => {
        const outcomes = outcomesOf(function* () {
          const first = yield* total(ours.die, ours);
          return yield* total(theirs.die, { ...theirs, read: (second) => first > second });
        });
        const [a, b] = [totals(ours), totals(theirs)];
        const wins = a.reduce((sum, first) => sum + b.filter((second) => first > second).length, 0);
        expect(chanceOf(outcomes, (won) => won)).toBeCloseTo(wins / a.length / b.length, 12);
        expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 12);
      }),
      { seed: 10, numRuns: 60 },
    );
  });

  it("branch once for each reading, however many dice are thrown", () => {
    expect(outcomesOf(() => total(D6, { count: 20, read: (sum) => sum > 70 }))).toHaveLength(2);
  });

  it("take a player to choose as suggested", () => {
    const options = [{ id: "stay" }, { id: "run" }];
    const outcomes = outcomesOf(() => choose({ prompt: { key: "test" }, options, suggested: "run" }));
    expect(outcomes).toEqual([{ result: "run", chance: 1 }]);
  });
});

it("modifiers that do not apply, or are worth nothing, are left out", () => {
  expect(applying(false, modifier("calm", 0), undefined, modifier("aim", 1))).toEqual([
    { reason: "aim", value: 1 },
  ]);
});

describe("seeded dice", () => {
  it("repeat for one seed and differ for the next", () => {
    const thrown = (seed) => seededDice(seed)({ die: D10, count: 20 });
    expect(thrown(1)).toEqual(thrown(1));
    expect(thrown(1)).not.toEqual(thrown(2));
  });

  it("are fair from the first throw of neighbouring seeds", () => {
    const firsts = Array.from({ length: 3000 }, (_, seed) => seededDice(seed)({ die: D6 })[0]);
    // 500 of each is expected, with a standard deviation of about 20.
    for (const face of D6.faces)
      expect(Math.abs(firsts.filter((each) => each === face).length - 500)).toBeLessThan(80);
  });
});
