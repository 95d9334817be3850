/** Every kind of condition, true and false, on one table. The distances are worked out from the positions below. */
import { describe, expect, test } from "vitest";
import { ruleConditionsSchema, STATES, triggersSchema } from "../../../src/rules/conditions/condition.ts";
import { areAllMet, countOf } from "../../../src/rules/conditions/facts.ts";
import { thingSchema } from "../../../src/rules/things/thing.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { area, move, point } from "../game.ts";
import { kindsIn } from "../variants.ts";

const is = (state, more) => ({ kind: "is", state, ...more });
const foe = { subject: "foe" };
const YES = { kind: "round", round: 1 };
const NO = { kind: "round", round: 2 };

/** All bases on foot are 2.5 cm, so ann and bob are 37.5 cm apart. */
function table({ ruleset, man, chief, rider }) {
  return storyOf(
    ruleset,
    {
      red: { ann: [man, 20, 50, { tags: ["scout"] }], boss: [chief, 20, 100], rex: [rider, 20, 150] },
      blue: {
        bob: [man, 60, 50],
        bea: [man, 150, 100, { tags: ["spy"] }],
        ben: [man, 150, 150, { tags: ["spy"] }],
      },
      lurkers: { lex: [man, 20, 20, { hidden: true }] },
    },
    {
      sides: {
        red: { aims: [{ kind: "award", name: "", points: 3 }] },
        lurkers: { id: "blue" },
      },
      areas: [
        area(10, 40, 30, 60, { look: "trees", cover: "light" }),
        area(10, 40, 30, 59, { id: "field", look: "field" }),
        area(55, 45, 65, 55, { look: "hill", height: 1, slope: 1 }),
        area(140, 90, 160, 110, { look: "rocks", height: 0.9, slope: 1 }),
        area(10, 10, 30, 30, { look: "bush", cover: "heavy", tall: true }),
      ],
      places: [{ id: "wood", name: "Wood", at: point([20, 50]), radius: 5 }],
      things: ["cart", "chest"].map((id, place) =>
        thingSchema.parse({
          id,
          name: id,
          kind: "loot",
          at: point([100, 10 + 10 * place]),
          base: 2,
          tags: ["goods"],
        }),
      ),
    },
  );
}

const setCondition = (figure, condition) => (story) =>
  story.give({ type: "set", figure, changes: { condition } });
const change = (id, set) => (story) =>
  story.give({ type: "edit", edits: [{ of: "things", id, was: {}, set }] });
const destroy = (id) => change(id, { state: "destroyed" });
const kill =
  (...ids) =>
  (story) =>
    story.kill(...ids);
const approach = (story) => story.put("bob", 30, 50);

/** Each case is a condition, whether it is met, and what differs from ann's situation as the battle begins. */
function casesIn({ id }) {
  const [gun, blade, lacked, first, later, hurt] =
    id === "colonial"
      ? ["rifle", "lance", "musket", "red", "blue", { wounds: 1 }]
      : ["bow", "lance", "crossbow", "move", "shoot", { woundsLost: 1 }];
  const shot = { attack: { how: "shooting", weapons: [gun] } };
  const charge = (story) => {
    approach(story);
    story.put("boss", 20, 56);
    story.give(move("ann", [[27.5, 50]], id === "colonial" ? "run" : undefined));
  };
  return {
    is: [
      [is("charging"), false],
      [is("charging"), true, { after: charge }],
      [is("charging", foe), false, { after: charge }],
      [is("still"), true],
      [is("still"), false, { after: (story) => story.give(move("ann", [[22, 50]])) }],
      [is("mounted"), false],
      [is("mounted"), true, { figure: "rex" }],
      [is("mounted", foe), true, { figure: "bob", foe: "rex" }],
      [is("prone"), false],
      [is("prone"), true, { after: setCondition("ann", { prone: true }) }],
      [is("wounded"), false, { figure: "boss" }],
      [is("wounded"), true, { figure: "boss", after: setCondition("boss", hurt) }],
      [is("engaged"), false],
      [is("engaged"), true, { after: (story) => story.put("bob", 22.5, 50) }],
      [is("inCover"), true],
      [is("inCover", foe), false],
      [is("leader"), false],
      [is("leader"), true, { figure: "boss" }],
      [is("led"), true],
      [is("led", foe), false],
      [is("led"), false, { after: kill("boss") }],
    ],
    tagged: [
      [{ kind: "tagged", tag: "scout" }, true],
      [{ kind: "tagged", tag: "spy" }, false],
      [{ kind: "tagged", tag: "spy", ...foe }, true, { foe: "bea" }],
    ],
    carries: [
      [{ kind: "carries", item: gun }, true],
      [{ kind: "carries", item: lacked }, false],
      [{ kind: "carries", item: blade }, true, { figure: "rex" }],
      [{ kind: "carries", item: blade, ...foe }, false, { figure: "rex" }],
    ],
    ground: [
      [{ kind: "ground", look: "trees" }, true],
      [{ kind: "ground", look: "hill" }, false],
      [{ kind: "ground", look: "hill", ...foe }, true],
    ],
    inPlace: [
      [{ kind: "inPlace", place: "wood" }, true],
      [{ kind: "inPlace", place: "wood", ...foe }, false],
      [{ kind: "inPlace", place: "gone" }, false],
    ],
    higher: [
      [{ kind: "higher" }, false],
      [{ kind: "higher", ...foe }, true],
      [{ kind: "higher" }, true, { figure: "bob", foe: "ann" }],
      [{ kind: "higher", ...foe }, false, { foe: "bea" }],
      [{ kind: "higher" }, false, { figure: "bob", foe: "bea" }],
      [{ kind: "higher" }, false, { after: kill("bob", "bea", "ben") }],
    ],
    near: [
      [{ kind: "near", within: 37.5 }, true],
      // The hidden lex is nearer, but is no foe.
      [{ kind: "near", within: 37.4 }, false],
      [{ kind: "near", within: 100 }, false, { foe: "bea" }],
      [{ kind: "near", within: 1000 }, false, { after: kill("bob", "bea", "ben") }],
    ],
    attack: [
      [{ kind: "attack", how: "shooting" }, true, shot],
      [{ kind: "attack", how: "melee" }, false, shot],
      [{ kind: "attack", how: "shooting" }, false],
    ],
    weapon: [
      [{ kind: "weapon", item: gun }, true, shot],
      [{ kind: "weapon", item: lacked }, false, shot],
      [{ kind: "weapon", item: gun }, false],
    ],
    round: [
      [YES, true],
      [NO, false],
      [NO, true, { after: (story) => story.toRound(3) }],
    ],
    phase: [
      [{ kind: "phase", phase: first }, true],
      [{ kind: "phase", phase: later }, false],
    ],
    falls: [
      [{ kind: "falls", who: "boss" }, false],
      [{ kind: "falls", who: "boss" }, true, { after: kill("boss") }],
      [{ kind: "falls", who: "spy" }, true, { after: kill("ben") }],
      [{ kind: "falls", who: "spy" }, false, { after: kill("bob") }],
      [{ kind: "falls", who: "goods" }, false],
      [{ kind: "falls", who: "goods" }, true, { after: destroy("cart") }],
      [{ kind: "falls", who: "cart" }, true, { after: destroy("cart") }],
      [{ kind: "falls", who: "chest" }, false, { after: destroy("cart") }],
    ],
    breaks: [
      [{ kind: "breaks", squad: "blue" }, false, { after: kill("bob") }],
      [{ kind: "breaks", squad: "blue" }, true, { after: kill("bob", "bea") }],
      // A rider's horse is no fighter, so this is one of three.
      [{ kind: "breaks", squad: "red" }, false, { after: kill("rex") }],
      [{ kind: "breaks", squad: "gone" }, false, { after: kill("ann", "rex") }],
    ],
    holds: [
      [{ kind: "holds", side: "red", place: "wood" }, true],
      [{ kind: "holds", side: "blue", place: "wood" }, false],
      [{ kind: "holds", side: "red", place: "wood" }, false, { after: (story) => story.put("bob", 25, 50) }],
      [{ kind: "holds", side: "gone", place: "wood" }, false],
    ],
    points: [
      [{ kind: "points", side: "red", points: 3 }, true],
      [{ kind: "points", side: "red", points: 3.5 }, false],
      [{ kind: "points", side: "blue", points: 3 }, false],
    ],
    enters: [
      [{ kind: "enters", side: "red", place: "wood" }, true],
      [{ kind: "enters", side: null, place: "wood" }, true],
      [{ kind: "enters", side: "blue", place: "wood" }, false],
      [{ kind: "enters", side: null, place: "gone" }, false],
    ],
    reaches: [
      [{ kind: "reaches", who: "scout", place: "wood" }, true],
      [{ kind: "reaches", who: "scout", place: "wood" }, false, { after: kill("ann") }],
      [{ kind: "reaches", who: "boss", place: "wood" }, false],
      [{ kind: "reaches", who: "goods", place: "wood" }, false],
      [
        { kind: "reaches", who: "goods", place: "wood" },
        true,
        { after: change("cart", { at: point([20, 56]) }) },
      ],
      [
        { kind: "reaches", who: "chest", place: "wood" },
        false,
        { after: change("cart", { at: point([20, 56]) }) },
      ],
      [
        { kind: "reaches", who: "cart", place: "wood" },
        false,
        { after: change("cart", { at: point([20, 56]), state: "destroyed" }) },
      ],
    ],
    someone: [
      [{ kind: "someone", side: "red", of: [is("mounted")] }, true],
      [{ kind: "someone", side: "blue", of: [is("mounted")] }, false],
      [{ kind: "someone", side: null, of: [is("leader"), is("mounted")] }, false],
      [{ kind: "someone", side: null, of: [is("leader")] }, false, { after: kill("boss") }],
      [
        {
          kind: "someone",
          side: "blue",
          of: [
            { kind: "near", within: 37.5 },
            { kind: "ground", look: "hill" },
          ],
        },
        true,
      ],
      // Only rex's horse is in that part of the table and on no mount.
      [
        { kind: "someone", side: "red", of: [is("mounted", { not: true })] },
        false,
        { after: kill("ann", "boss") },
      ],
    ],
    all: [
      [{ kind: "all", of: [YES, YES] }, true],
      [{ kind: "all", of: [YES, NO] }, false],
      [{ kind: "all", of: [YES, { kind: "any", of: [NO, YES] }] }, true],
    ],
    any: [
      [{ kind: "any", of: [NO, YES] }, true],
      [{ kind: "any", of: [NO, NO] }, false],
      [{ kind: "any", of: [NO, { kind: "all", not: true, of: [YES, YES] }] }, false],
    ],
  };
}

function parsed(condition) {
  return ruleConditionsSchema.safeParse([condition]).data ?? triggersSchema.parse([condition]);
}

describe.each(BOTH)("in $id", (game) => {
  const cases = casesIn(game);

  test.each(Object.values(cases).flat())(
    "%j is %s %j",
    (condition, isMet, { after, figure = "ann", foe, attack } = {}) => {
      const story = table(game);
      after?.(story);
      const { battle } = story;
      const situation = {
        battle,
        ruleset: game.ruleset,
        figure: story.figure(figure),
        foe: foe && story.figure(foe),
        attack,
      };
      expect(areAllMet(situation, parsed(condition))).toBe(isMet);
      const namesMissing = Object.values(condition).includes("gone");
      expect(areAllMet(situation, parsed({ ...condition, not: true }))).toBe(!isMet && !namesMissing);
    },
  );

  test("every kind of condition, and every state, has a case that is met and one that is not", () => {
    const outcomes = (rows) => [...new Set(rows.map(([, isMet]) => isMet))].sort();
    // A die has no truth until it is rolled: tests/rules/scenario/triggers.test.ts has its cases.
    const kinds = [...kindsIn(ruleConditionsSchema), ...kindsIn(triggersSchema)].filter(
      (kind) => kind !== "die",
    );
    for (const kind of kinds) expect(outcomes(cases[kind] ?? []), kind).toEqual([false, true]);
    for (const state of STATES)
      expect(outcomes(cases.is.filter(([condition]) => condition.state === state)), state).toEqual([
        false,
        true,
      ]);
  });

  test("a squad of two breaks at its first loss, and one of animals never does", () => {
    const animal = Object.values(game.ruleset.troops(game.ruleset.tables)).find(
      ({ kind }) => kind === "mount",
    );
    const story = storyOf(
      game.ruleset,
      {
        red: { ann: [game.man, 20, 50], al: [game.man, 20, 60] },
        blue: { bob: [game.man, 90, 50] },
        herd: { cow: [animal, 90, 90] },
      },
      { sides: { herd: { id: "blue" } } },
    );
    story.kill("al", "cow");
    const breaks = (squad) =>
      countOf({ battle: story.battle, ruleset: game.ruleset }, { kind: "breaks", squad });
    expect([breaks("red"), breaks("herd")]).toEqual([1, 0]);
  });

  test("in a ruleset that answers no questions, the facts that need it are not so", () => {
    const story = table(game);
    const facts = [is("still"), { kind: "carries", item: "bow" }, { kind: "phase", phase: "move" }];
    for (const ruleset of [undefined, {}])
      for (const fact of facts)
        expect(areAllMet({ battle: story.battle, ruleset, figure: story.figure("ann") }, parsed(fact))).toBe(
          false,
        );
  });

  test("a fact about a figure is not so without one, and a die cannot be judged", () => {
    const situation = { battle: table(game).battle, ruleset: game.ruleset };
    expect(areAllMet(situation, parsed(is("still")))).toBe(false);
    expect(() => countOf(situation, { kind: "die", needs: 1 })).toThrow("rolled");
  });
});

describe("the schemas", () => {
  const nested = (depth) => (depth === 0 ? YES : { kind: "all", of: [nested(depth - 1)] });

  test.each([
    ["a die in a special rule", ruleConditionsSchema, { kind: "die", needs: 4 }],
    ["a figure in an event, outside `someone`", triggersSchema, is("mounted")],
    ["an empty group", triggersSchema, { kind: "any", of: [] }],
    ["groups three deep", triggersSchema, nested(3)],
  ])("refuse %s", (_, schema, condition) => {
    expect([schema.safeParse([nested(2)]).success, schema.safeParse([condition]).success]).toEqual([
      true,
      false,
    ]);
  });
});
