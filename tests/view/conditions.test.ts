import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { ruleConditionsSchema, triggersSchema } from "../../src/rules/conditions/condition.ts";
import { blankConditions } from "../../src/view/editors/blank-conditions.ts";
import { choicesIn, describeConditions } from "../../src/view/explain/conditions.ts";
import { phrase } from "../../src/rules/phrase.ts";
import { explainBroken } from "../../src/rules/references/references.ts";
import { randomId } from "../../src/view/ids.ts";
import { WORDS } from "../formats/reading.ts";
import { kindsIn } from "../rules/variants.ts";

describe.each(["outpost", "beacon"])("in %s", (scenario) => {
  const battle = GAMES.openScenario(scenario);
  const scope = { ruleset: GAMES.findRuleset(battle.ruleset), battle };
  const kinds = [...new Set([ruleConditionsSchema, triggersSchema].flatMap(kindsIn))].sort();

  test.each(Object.keys(WORDS))(
    "every kind of condition is offered, and has its two sentences in %s",
    (language) => {
      const words = WORDS[language];
      const blanks = blankConditions(words, kinds, choicesIn(words, scope));
      expect(blanks.map(({ kind }) => kind).sort()).toEqual(kinds);
      const sentences = blanks.flatMap((blank) =>
        [false, true].map((not) => describeConditions(words, [{ ...blank, not }], scope)),
      );
      expect(new Set(sentences).size).toBe(2 * kinds.length);
      expect(sentences.join()).not.toMatch(/SCARAMUCCIA|[{}@]|null|undefined/);
    },
  );
});

test("a rule in an army is offered nothing that only a battle has", () => {
  const blanks = blankConditions(
    WORDS.en,
    kindsIn(ruleConditionsSchema),
    choicesIn(WORDS.en, { ruleset: heroic }),
  );
  const offered = blanks.map(({ kind }) => kind);
  expect(kindsIn(ruleConditionsSchema).filter((kind) => !offered.includes(kind))).toEqual([
    "breaks",
    "falls",
    "holds",
    "inPlace",
    "phase",
    "points",
  ]);
  expect(ruleConditionsSchema.safeParse(blanks.slice(0, 10)).success).toBe(true);
});

test("nested conditions read as one clause", () => {
  const when = ruleConditionsSchema.parse([
    { kind: "weapon", item: "bow" },
    {
      kind: "any",
      of: [
        { kind: "is", subject: "foe", state: "mounted", not: true },
        { kind: "near", within: 5 },
      ],
    },
  ]);
  expect(describeConditions(WORDS.en, when, { ruleset: heroic })).toBe(
    "the attack is made with Bow and (its foe is on foot or its foe is within 5 cm)",
  );
});

test("a removed place is named by its id only if somebody wrote that id", () => {
  const said = (id) =>
    WORDS.en.say(explainBroken({ to: "place", id, by: phrase("reference.by.event", { name: "Alarm" }) }));
  expect([said(randomId("place")), said("old-kraal")]).toEqual([
    "Event “Alarm” names something that has been removed: a place.",
    "Event “Alarm” names a place that does not exist: “old-kraal”.",
  ]);
});
