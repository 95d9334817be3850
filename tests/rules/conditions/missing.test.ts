import { describe, expect, test } from "vitest";
import { ruleConditionsSchema } from "../../../src/rules/conditions/condition.ts";
import { areAllMet } from "../../../src/rules/conditions/facts.ts";
import { eventSchema } from "../../../src/rules/scenario/scenario-event.ts";
import { BOTH, storyOf } from "../both-games.ts";
import { battleOf } from "../game.ts";

const not = (condition) => ({ ...condition, not: true });
const all = (...of) => ({ kind: "all", of });
const any = (...of) => ({ kind: "any", of });
const someone = (...of) => ({ kind: "someone", side: null, of });
const GONE = { kind: "holds", side: "red", place: "gone" };
const IN_GONE = { kind: "inPlace", place: "gone" };
const [NOW, LATER] = [1, 9].map((round) => ({ kind: "round", round }));
const places = [{ id: "well", name: "Well", at: { x: 100, y: 100 }, radius: 5 }];

describe.each(BOTH)("in $id", ({ ruleset, man }) => {
  const forces = { red: { ann: [man, 10, 10, { tags: ["scout"] }] }, blue: { bob: [man, 190, 10] } };
  const begun = (...triggers) =>
    storyOf(ruleset, forces, {
      places,
      events: [eventSchema.parse({ id: "e", name: "e", triggers, effects: [] })],
    });

  test.each([
    ["not holds a missing place", not(GONE)],
    ["a missing side does not hold", not({ kind: "holds", side: "gone", place: "well" })],
    ["a missing side has no points", not({ kind: "points", side: "gone", points: 1 })],
    ["a missing squad has not broken", not({ kind: "breaks", squad: "gone" })],
    ["nobody known has not fallen", not({ kind: "falls", who: "gone" })],
    ["not a missing phase", not({ kind: "phase", phase: "gone" })],
    ["nobody enters a missing place", not({ kind: "enters", side: null, place: "gone" })],
    ["a not on the group", not(any(GONE, LATER))],
    ["two nots", not(all(not(GONE)))],
    ["nobody is in a missing place", not(someone(IN_GONE))],
    ["someone is outside a missing place", someone(not(IN_GONE))],
    ["nobody is outside a missing place", not(someone(not(IN_GONE)))],
    ["nobody has a tag that does not exist", not(someone({ kind: "tagged", tag: "gone" }))],
    ["someone lacks an unknown weapon", someone(not({ kind: "carries", item: "gone" }))],
  ])("an event does not happen for: %s", (_, trigger) => {
    expect(begun(trigger).told("eventHappens")).toEqual([]);
  });

  test.each([
    ["not holds a place that is there", not({ kind: "holds", side: "red", place: "well" })],
    ["a tagged figure has not fallen", not({ kind: "falls", who: "scout" })],
    ["a named figure has not fallen", not({ kind: "falls", who: "bob" })],
    ["the sound half of an or", any(not(GONE), NOW)],
    ["a group that is false whatever is missing", not(all(GONE, LATER))],
  ])("an event happens for: %s", (_, trigger) => {
    expect(begun(trigger).told("eventHappens")).toHaveLength(1);
  });

  test("no die is rolled for an event that a missing place rules out", () => {
    const { entries } = begun(not(GONE), { kind: "die", needs: 4 }).journal;
    expect(entries.flatMap(({ events }) => events).filter(({ reason }) => reason === "event")).toEqual([]);
  });

  test.each([
    ["outside a missing place", not(IN_GONE), false],
    ["with no weapon that the tables lack", not({ kind: "weapon", item: "gone" }), false],
    ["until nobody known falls", not({ kind: "falls", who: "gone" }), false],
    ["outside a place that is there", not({ kind: "inPlace", place: "well" }), true],
    [
      "against a foe without a tag that nobody has",
      not({ kind: "tagged", subject: "foe", tag: "undead" }),
      true,
    ],
  ])("whether a special rule applies %s", (_, condition, applies) => {
    const battle = battleOf(ruleset, forces, { places });
    const situation = { battle, ruleset, figure: battle.figures[0] };
    expect(areAllMet(situation, ruleConditionsSchema.parse([condition]))).toBe(applies);
  });
});
