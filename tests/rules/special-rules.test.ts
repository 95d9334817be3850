import { describe, expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { fire } from "../../src/games/colonial/rules/shooting/actions.ts";
import { WEATHERS } from "../../src/rules/scenario/weather.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";
import { specialRuleSchema } from "../../src/rules/special/special-rule.ts";
import { shoot } from "../../src/games/heroic/rules/shooting/actions.ts";
import { chances, Field } from "./colonial/field.ts";
import { act, area, move, rollsOf } from "./game.ts";
import { man, oddsOf, reserve, skirmish } from "./heroic/skirmish.ts";

const rule = (effect, terms) => specialRuleSchema.parse({ name: "Mine", effect, ...terms });
const bowman = (...rules) => man({ weapons: ["bow"], shoot: 4 }, { rules });
const range = (ann, bob = man(), options = {}) =>
  skirmish("shoot", { red: { ann: [ann, 20, 50] }, blue: { bob: [bob, 50, 50], far: reserve() } }, options);
const slays = (game) =>
  oddsOf(
    shoot.forecast(game.battle, { figure: game.figure("ann"), target: game.figure("bob"), option: "bow" }),
  ).slays;

describe("a special rule", () => {
  test.each([
    [{ kind: "modify", roll: "shoot", by: 1 }, 4 / 3],
    [{ kind: "reroll", roll: "shoot", worst: 1 }, 7 / 6],
    [{ kind: "addDie", roll: "shoot" }, 3 / 2],
    [{ kind: "reroll", roll: "wound", worst: 1 }, 7 / 6],
    [{ kind: "reminder" }, 1],
  ])("%j is counted by the exact odds", (effect, factor) => {
    expect(slays(range(bowman(rule(effect)))) / slays(range(bowman()))).toBeCloseTo(factor, 9);
  });

  test("acts on enemies only within its distance, and only in its circumstance", () => {
    const hinders = (within) =>
      man({}, { rules: [rule({ kind: "modify", roll: "shoot", by: -1 }, { whom: "enemies", within })] });
    const usual = slays(range(bowman()));
    expect(slays(range(bowman(), hinders(30))) / usual).toBeCloseTo(2 / 3, 9);
    expect(slays(range(bowman(), hinders(20)))).toBe(usual);
    expect(
      slays(
        range(
          bowman(
            rule({ kind: "modify", roll: "shoot", by: 1 }, { when: [{ kind: "is", state: "mounted" }] }),
          ),
        ),
      ),
    ).toBe(usual);
  });

  test("is named with the roll that it changes", () => {
    const game = range(bowman(rule({ kind: "modify", roll: "shoot", by: 1 })));
    expect(JSON.stringify(rollsOf(game.send(act("shoot", ["ann"], "bob"), [1]))[0].modifiers)).toContain(
      "Mine",
    );
  });

  test("lets a woodsman through trees at full speed, and nobody else", () => {
    const trees = area(0, 0, 100, 100, { ground: "difficult", look: "trees" });
    const game = skirmish(
      "move",
      {
        red: { ann: [man({}, { rules: [SHIPPED_RULES.woodcraft] }), 20, 50], al: [man(), 20, 60] },
        blue: { far: reserve() },
      },
      { areas: [trees] },
    );
    expect(game.attempt(move("al", [[33, 60]])).code).toBe("beyondMove");
    expect(game.attempt(move("ann", [[33, 50]])).code).toBeUndefined();
  });

  test("helps a colonial shot too", () => {
    const hits = (rules) => {
      const game = new Field({
        red: { ann: [{ ...colonial.troops(colonial.tables).private, rules }, 20, 50] },
        blue: { bob: ["warrior", 50, 50] },
      });
      return chances(fire.forecast(game.battle, { figure: game.figure("ann"), target: game.figure("bob") }))
        .hit;
    };
    expect(hits([rule({ kind: "modify", roll: "shoot", by: 2 })]) - hits([])).toBeCloseTo(0.2, 9);
  });
});

test("night keeps a figure from shooting at what is beyond its sight", () => {
  const game = range(bowman(), man(), {});
  const dark = { ...game.battle, conditions: WEATHERS.night };
  const objections = (battle) => [
    ...shoot.objections(battle, { figure: game.figure("ann"), target: game.figure("bob"), option: "bow" }),
  ];
  expect([objections(game.battle).length, objections(dark).length]).toEqual([0, 1]);
});
