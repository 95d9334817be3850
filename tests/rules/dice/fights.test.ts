/** The odds of a fight skip most combinations of dice. These tests go through them all. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exchange, exchangeOutcomes } from "../../../src/games/colonial/rules/melee/exchange.ts";
import { shotOdds } from "../../../src/games/colonial/rules/shooting/odds.ts";
import { shoot } from "../../../src/games/colonial/rules/shooting/shot.ts";
import { pointsWith } from "../../../src/games/heroic/rules/heroes/points.ts";
import { chanceToCast, castingRoll, resists } from "../../../src/games/heroic/rules/magic/casting.ts";
import { chanceToWin, rollDuel, winnerOf } from "../../../src/games/heroic/rules/melee/duel.ts";
import { TABLES } from "../../../src/games/heroic/rules/tables.ts";
import { chanceToSlay, wounds } from "../../../src/games/heroic/rules/wounds/wound.ts";
import { chanceOf, outcomesOf } from "../../../src/rules/dice/odds.ts";
import { drive } from "../../../src/rules/dice/procedure.ts";
import { tablesWith } from "../colonial/field.ts";
import { houseRules } from "../heroic/skirmish.ts";
import { bonusOf, everyFace, share } from "./every-face.ts";

const between = (min, max) => fc.integer({ min, max });
const modifiers = between(-2, 2).map((value) => [{ reason: "armedWith", value }]);
const bonuses = (dice, rerolls) =>
  fc.option(
    fc.record({ by: between(-2, 2), dice: between(0, dice), rerolls: between(0, rerolls) }).map(bonusOf),
    { nil: undefined, freq: 3 },
  );
const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 24, numRuns });

describe("a duel", () => {
  const duellists = (side, maxLength, dice, bonus) =>
    fc.record({
      side: fc.constant(side),
      fight: between(3, 4),
      banner: fc.boolean(),
      pools: fc.array(fc.record({ dice: between(1, dice), modifiers, bonus }), { minLength: 1, maxLength }),
    });
  const diceOf = ({ pools }) => pools.reduce((sum, { dice, bonus }) => sum + dice + (bonus?.dice ?? 0), 0);
  function* duel(own, other) {
    return yield* winnerOf(yield* rollDuel(own, other));
  }
  const isWon = (side) => side === "a";

  test("of up to three dice has the odds that counting every face gives", () => {
    const pairs = fc
      .tuple(duellists("a", 2, 2, bonuses(1, 2)), duellists("b", 2, 2, bonuses(1, 2)))
      .filter(([own, other]) => diceOf(own) + diceOf(other) <= 3);
    check(50, pairs, ([own, other]) => {
      expect(chanceToWin(own, other)).toBeCloseTo(
        share(
          everyFace(() => duel(own, other)),
          isWon,
        ),
        12,
      );
    });
  });

  test("of many on many has the odds that trying every score of every pool gives", () => {
    const pairs = fc
      .tuple(duellists("a", 3, 4, bonuses(3, 6)), duellists("b", 3, 4, bonuses(3, 6)))
      .filter(([own, other]) => own.pools.length + other.pools.length === 4);
    check(25, pairs, ([own, other]) => {
      expect(chanceToWin(own, other)).toBeCloseTo(
        share(
          outcomesOf(() => duel(own, other)),
          isWon,
        ),
        12,
      );
    });
  });

  test("H28: a banner takes the worse die of a figure that a rule gives a second, and leaves the better", () => {
    const one = (side, banner, bonus) => ({
      side,
      fight: 3,
      banner,
      pools: [{ dice: 1, modifiers: [], bonus }],
    });
    const script = [[4, 2], [5], [1]];
    const [own] = drive(rollDuel(one("a", true, bonusOf({ dice: 1 })), one("b", false)), () =>
      script.shift(),
    );
    expect([own.scores, script]).toEqual([[4], []]);
  });
});

describe("strikes", () => {
  const blows = fc.record({
    strength: between(2, 5),
    modifiers,
    bonus: bonuses(0, 1),
    overBarrier: fc.boolean(),
  });
  const victims = (most) =>
    fc.record({ defence: between(3, 7), wounds: between(1, most), fate: between(0, most) });
  function* slays(struck, victim, tables) {
    const hero = pointsWith({ fate: victim.fate });
    let left = victim.wounds;
    for (const blow of struck)
      if (left > 0 && (yield* wounds(blow, pointsWith(), { ...victim, hero }, tables))) left--;
    return left === 0;
  }

  test("slay as often as counting every face gives", () => {
    const struck = fc.tuple(blows, fc.record({ strength: between(2, 5) }));
    check(30, struck, victims(2), (struck, victim) => {
      const slow = everyFace(() => slays(struck, victim, TABLES));
      expect(chanceToSlay(struck, victim, TABLES)).toBeCloseTo(share(slow, Boolean), 12);
    });
  });

  test("slay a hero with Wounds and Fate as often as playing out every order of hits and saves gives", () => {
    check(
      40,
      blows,
      blows,
      between(1, 4),
      victims(3),
      between(1, 6),
      (one, other, times, victim, fateSaves) => {
        const [struck, tables] = [[other, ...Array(times).fill(one)], houseRules("wounding", { fateSaves })];
        const slow = outcomesOf(() => slays(struck, victim, tables));
        expect(chanceToSlay(struck, victim, tables)).toBeCloseTo(share(slow, Boolean), 12);
      },
    );
  });

  test("that are fewer than the Wounds, or too weak, have no chance at all", () => {
    const many = Array(500).fill({ strength: 1 });
    expect(chanceToSlay(many.slice(0, 2), { defence: 1, wounds: 3, fate: 1 }, TABLES)).toBe(0);
    expect(chanceToSlay(many, { defence: 10, wounds: 3, fate: 1 }, TABLES)).toBe(0);
  });
});

test("a power is cast and not resisted as often as counting every face gives", () => {
  check(25, between(2, 6), between(0, 1), bonuses(1, 2), bonuses(0, 3), (value, will, cast, resist) => {
    const slow = everyFace(function* () {
      const best = yield* castingRoll(pointsWith({ will: 1 }), 1, value, cast);
      return best !== undefined && !(yield* resists(pointsWith({ will }), will, best, resist));
    });
    expect(chanceToCast(value, 1, will, { cast, resist })).toBeCloseTo(share(slow, Boolean), 12);
  });
});

test("each figure in a colonial melee hits and is hit as often as counting every face gives", () => {
  const fighter = (id, bonus) => fc.record({ id: fc.constant(id), modifiers, bonus });
  const plain = fc.constant(undefined);
  const melees = fc.oneof(
    fc.tuple(fighter("lone", bonuses(0, 2)), fighter("a", bonuses(1, 1)), fighter("b", plain)),
    fc.tuple(fighter("lone", plain), fighter("a", plain), fighter("b", bonuses(0, 2)), fighter("c", plain)),
  );
  check(30, melees, between(1, 3), ([lone, ...attackers], margin) => {
    const [melee, tables] = [{ lone, attackers }, tablesWith({ "melee.margin": margin })];
    const slow = everyFace(() => exchange(melee, tables));
    for (const { id } of [lone, ...attackers]) {
      const fast = exchangeOutcomes(melee, id, tables);
      const questions = [
        (hits) => hits.some(({ on }) => on === id),
        ...[lone, ...attackers].map((foe) => (hits) => hits.some(({ by, on }) => by === id && on === foe.id)),
      ];
      for (const happened of questions)
        expect(chanceOf(fast, happened)).toBeCloseTo(share(slow, happened), 12);
    }
  });
});

test("several shots kill an elephant or one of its crew as often as playing out every order of wounds gives", () => {
  check(
    12,
    between(2, 3),
    between(2, 4),
    fc.tuple(between(0, 1), between(0, 1), between(0, 1)),
    (shots, seriousToKill, before) => {
      const tables = tablesWith({ "wounds.seriousToKill": seriousToKill });
      const victimWith = ([wounds, ...crew]) => ({
        id: "0",
        body: "elephant",
        wounds,
        crew: crew.map((each, place) => ({ id: String(place + 1), body: "person", wounds: each })),
      });
      const shot = {
        firer: "ann",
        weapon: tables.weapons.rifle,
        range: 5,
        targetPace: "halt",
        cover: "none",
      };
      const slow = outcomesOf(function* () {
        const wounds = [...before];
        for (let fired = 0; fired < shots; fired++) {
          const harm = yield* shoot({ ...shot, target: victimWith(wounds) }, tables);
          if (harm?.wound === "killed") return true;
          if (harm?.wound === "serious") wounds[harm.victim]++;
        }
        return false;
      });
      const fast = shotOdds({ ...shot, target: victimWith(before), firepower: { shots, names: [] } }, tables);
      expect(fast.killed).toBeCloseTo(share(slow, Boolean), 12);
    },
  );
});
