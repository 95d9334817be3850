import { describe, expect, test } from "vitest";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { aimSchema } from "../../../src/rules/victory/aims.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { EFFECT_CASES } from "./effect-cases.ts";

test("every kind of effect has a case", () => {
  const kinds = eventSchema.shape.effects.unwrap().element.options.map(({ shape }) => shape.kind.value);
  const tested = Object.keys(EFFECT_CASES).filter((kind) => Object.keys(EFFECT_CASES[kind]).length > 0);
  expect(tested.toSorted()).toEqual(kinds.toSorted());
});

describe.each(BOTH)("in the $id game", ({ ruleset, man }) => {
  const troop = { ...ruleset.troops(ruleset.tables)[man], base: 2 };

  function run(effects, { al = [20, 150], bob = [180, 50], hidden = false, sides = {}, ...options } = {}) {
    const squads = {
      red: { ann: [troop, 20, 50, { hidden }] },
      blue: { bob: [troop, ...bob] },
      help: { al: [troop, ...al] },
    };
    const aims = (sides.blue?.aims ?? []).map((aim) => aimSchema.parse(aim));
    const events = [
      eventSchema.parse({ id: "e", name: "E", triggers: [{ kind: "round", round: 2 }], effects }),
    ];
    return storyOf(ruleset, squads, {
      ...options,
      events,
      sides: { blue: { aims }, help: { id: "red" } },
    }).toRound(2);
  }

  describe.each(Object.entries(EFFECT_CASES))("the effect %s", (_, cases) => {
    test.each(Object.entries(cases))("%s", (_name, check) => {
      expect.hasAssertions();
      check(run);
    });
  });
});
