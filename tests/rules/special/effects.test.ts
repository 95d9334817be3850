import { describe, expect, test } from "vitest";
import { SHIPPED_RULES } from "../../../src/rules/special/shipped-rules.ts";
import { ROLLS, specialRuleSchema, TRAITS } from "../../../src/rules/special/special-rule.ts";
import { area } from "../game.ts";
import { fence } from "../heroic/skirmish.ts";
import { kindsIn } from "../variants.ts";
import { GAMES, MEASURES, rule } from "./scenes.ts";

const ground = (look) => ({ areas: [area(0, 0, 45, 100, { ground: "difficult", look })] });
const FENCE = { walls: [fence()] };
const WILFUL = { bob: { profile: { will: 1 } } };
const NEIGHBOUR = { blue: { cy: { at: [50, 54] } } };

/** The effect, what it changes, the colonial and the heroic value, and the rest of the scene. Null is for a game that lacks it. */
const EFFECTS = {
  modify: [
    [{ roll: "shoot", by: 2 }, "kill", 0.7 * 0.2, (5 / 6) * (1 / 3)],
    [{ roll: "shoot", by: -1 }, "hit", 0.4, 1 / 3],
    [{ roll: "wound", by: 1 }, "kill", 0.5 * 0.3, 0.5 * 0.5],
    [{ roll: "wound", by: 1 }, "slay", (15 / 36) * 0.3, 0.5 * (4 / 6)],
    // Heroic: 21 of 36 are higher, and 5 are level.
    [{ roll: "fight", by: 1 }, "win", 21 / 36, (21 + 5 / 2) / 36],
    [{ roll: "courage", by: 1 }, "dares", 5 / 6, 26 / 36],
    [{ roll: "cross", by: 1 }, "cross", null, 1, FENCE],
    [{ roll: "cast", by: 1 }, "cast", null, 4 / 6],
    // A cast of 4, 5 or 6 is not resisted by 2, 3 or 4 faces.
    [{ roll: "resist", by: 1 }, "unresisted", null, (2 + 3 + 4) / 36, WILFUL, "bob"],
  ],
  reroll: [
    [{ roll: "shoot", worst: 2 }, "hit", 0.5 * 1.2, 0.5 * (8 / 6)],
    [{ roll: "wound", worst: 1 }, "kill", 0.1 * 1.1, (1 / 6) * (7 / 6)],
  ],
  addDie: [
    [{ roll: "shoot" }, "hit", 0.75, 0.75],
    [{ roll: "wound" }, "kill", 0.5 * (1 - 0.8 ** 2), 0.5 * (1 - (2 / 3) ** 2)],
  ],
  change: [
    [{ trait: "move", by: 2.5 }, "move", 14.5, 16.5],
    [{ trait: "move", by: -50 }, "move", 1, 0],
    [{ trait: "fight", by: 1 }, "win", null, 21 / 36],
    [{ trait: "fight", by: 0.4 }, "win", null, 1 / 2],
    [{ trait: "strength", by: 2 }, "slay", null, 0.5 * (4 / 6)],
    [{ trait: "defence", by: 1 }, "slay", null, 0.5 * (1 / 3), {}, "bob"],
    [{ trait: "defence", by: 2 }, "kill", null, 0.5 * (1 / 6), {}, "bob"],
    // The best of two dice beats one in 125 of 216, and is level in 36.
    [{ trait: "attacks", by: 1 }, "slay", null, ((125 + 18) / 216) * 0.75],
    [{ trait: "courage", by: 2 }, "dares", null, 30 / 36],
  ],
  ignoreGround: [
    [{ look: "trees" }, "slowed", 0, 0, ground("trees")],
    [{ look: "trees" }, "slowed", 1, 1, ground("rocks")],
    [{ look: null }, "slowed", 0, 0, ground("rocks")],
  ],
  test: [
    [{ of: "itself" }, "charges", 1 / 2, 21 / 36],
    [{ of: "itself" }, "charges", 1, 1, {}, "bob"],
    [{ of: "chargers" }, "charges", 1 / 2, 21 / 36, {}, "bob"],
    [{ of: "chargers" }, "charges", 1, 1],
  ],
  pass: [[{}, "dares", 1, 1]],
  // Colonial: a shot kills in 0.1, and wounds seriously in 0.15. Two such wounds kill.
  shots: [[{ more: 1 }, "kill", 1 - 0.9 ** 2 + 0.15 ** 2, 1 - (5 / 6) ** 2]],
  blast: [[{ radius: 2 }, "kill", 0.1, 1 / 6, NEIGHBOUR]],
  // Ann rolls again when she would lose. See below for the count.
  sideReroll: [[{}, "win", null, bannerWins()]],
  reminder: [[{}, "kill", 0.1, 1 / 6]],
};

/** Against each of the foe's faces: a higher die wins, a lower one is rolled again, and a level one wins half the time. */
function bannerWins() {
  let wins = 0;
  for (let foe = 1; foe <= 6; foe++) {
    const fresh = (6 - foe + 1 / 2) / 6;
    wins += 6 - foe + (foe - 1) * fresh + 1 / 2;
  }
  return wins / 36;
}

const give = (setting, holder, given) => ({ ...setting, [holder]: { ...setting[holder], rules: [given] } });

const LEADER = { red: { chief: { at: [5, 5], troop: { kind: "leader" } } } };
const arm = (kind) => ({ ann: { arm: kind } });

/** What each changes, as above. The colonial bow needs 6 at this range and wounds at +1, and the assegai at -2. */
const SHIPPED = {
  terror: [["charges", 1 / 2, 21 / 36, {}, "bob"]],
  banner: [["win", null, bannerWins()]],
  poison: [
    ["kill", 0.4 * 0.1 * 1.1, (1 / 6) * (7 / 6), arm("bow")],
    ["slay", (15 / 36) * 0.2 * 1.1, (1 / 4) * (7 / 6)],
    ["slay", (15 / 36) * 0.4 * 1.1, (1 / 4) * (7 / 6), arm("spear")],
    // Unarmed is -1 in both, though a heroic die is never below 1.
    ["slay", (10 / 36) * 0.2, ((10 + 6 / 2) / 36) * 0.5, arm("none")],
  ],
  poisonedArrows: [
    ["kill", 0.4 * 0.1 * 1.1, (1 / 6) * (7 / 6), arm("bow")],
    ["slay", (15 / 36) * 0.2, 1 / 4],
  ],
  poisonedBlades: [
    ["slay", (15 / 36) * 0.2 * 1.1, (1 / 4) * (7 / 6)],
    ["slay", (15 / 36) * 0.4, 1 / 4, arm("spear")],
    ["kill", 0.4 * 0.1, 1 / 6, arm("bow")],
  ],
  poisonedSpears: [
    ["slay", (15 / 36) * 0.4 * 1.1, (1 / 4) * (7 / 6), arm("spear")],
    ["slay", (15 / 36) * 0.2, 1 / 4],
  ],
  woodcraft: [["slowed", 0, 0, ground("trees")]],
  mountaineer: [["slowed", 0, 0, ground("rocks")]],
  bodyguard: [
    ["dares", 1, 1, LEADER],
    ["dares", 1 / 2, 21 / 36],
  ],
  fearless: [["dares", 1, 1]],
  marksman: [["hit", 0.5 * 1.2, 0.5 * (8 / 6)]],
  magicResistance: [["unresisted", null, (3 + 4 + 5) / 36, {}, "bob"]],
  sureFooted: [["cross", null, 1, FENCE]],
  dread: [["dares", 1 / 6, 15 / 36, {}, "bob"]],
  drummer: [["dares", 5 / 6, 26 / 36]],
};

describe.each(GAMES)("in the $id rules", (game) => {
  const { effects, rolls, traits } = game.ruleset.specials;
  const has = ({ effect: { kind, roll, trait } }) =>
    effects.includes(kind) && (!roll || rolls.includes(roll)) && (!trait || traits.includes(trait));
  const check = (title, given, [measure, colonial, heroic, setting = {}, holder = "ann"]) => {
    const value = { colonial, heroic }[game.id];
    if (value === null) test(`${title} is not offered`, () => expect(has(given)).toBe(false));
    else
      test(`${title} on ${holder} makes "${measure}" ${value.toFixed(3)}`, () => {
        expect(has(given)).toBe(true);
        expect(MEASURES[measure](game, give(setting, holder, given))).toBeCloseTo(value, 9);
      });
  };
  for (const [kind, cases] of Object.entries(EFFECTS))
    for (const [terms, ...rest] of cases)
      check(`${kind} ${JSON.stringify(terms)}`, rule({ kind, ...terms }), rest);
  for (const [id, cases] of Object.entries(SHIPPED))
    for (const each of cases) check(id, SHIPPED_RULES[id], each);

  const KEEN = { kind: "modify", roll: "shoot", by: 1 };
  const [usual, helped] = [0.5, { colonial: 0.6, heroic: 4 / 6 }[game.id]];
  /** Cy stands 5 cm from Ann, and Bob 17.5 cm. */
  const WHOM = {
    self: [
      [{ ann: 0 }, helped],
      [{ cy: 30 }, usual],
      [{ bob: 30 }, usual],
    ],
    friends: [
      [{ cy: 5 }, helped],
      [{ cy: 4.9 }, usual],
      [{ ann: 0 }, helped],
      [{ bob: 30 }, usual],
    ],
    enemies: [
      [{ bob: 17.5 }, helped],
      [{ bob: 17 }, usual],
      [{ cy: 30 }, usual],
      [{ ann: 30 }, usual],
    ],
  };
  for (const [whom, cases] of Object.entries(WHOM))
    test.each(cases)(`a rule for ${whom}, borne by and reaching %j, makes Ann hit in %f`, (bearer, value) => {
      const rules = (id) => (id in bearer ? [rule(KEEN, { whom, within: bearer[id] })] : []);
      const setting = {
        ann: { rules: rules("ann") },
        bob: { rules: rules("bob") },
        red: { cy: { at: [30, 57.5], rules: rules("cy") } },
      };
      expect(MEASURES.hit(game, setting)).toBeCloseTo(value, 9);
    });

  test("every choice of whom has a case", () => {
    expect(Object.keys(WHOM)).toEqual(specialRuleSchema.shape.whom.unwrap().options);
  });
});

test("every effect, roll, characteristic and shipped rule has a case", () => {
  const used = (field) =>
    new Set(Object.values(EFFECTS).flatMap((cases) => cases.flatMap(([terms]) => terms[field] ?? [])));
  expect(Object.keys(EFFECTS).sort()).toEqual(kindsIn(specialRuleSchema.shape.effect));
  expect([used("roll"), used("trait")]).toEqual([new Set(ROLLS), new Set(TRAITS)]);
  expect(Object.keys(SHIPPED).sort()).toEqual(Object.keys(SHIPPED_RULES).sort());
});
