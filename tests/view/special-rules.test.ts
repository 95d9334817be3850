import { expect, test } from "vitest";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { heroic } from "../../src/games/heroic/rules/ruleset.ts";
import { WEATHERS } from "../../src/rules/scenario/weather.ts";
import { SHIPPED_RULES } from "../../src/rules/special/shipped-rules.ts";
import { specialRuleSchema } from "../../src/rules/special/special-rule.ts";
import { blankEffects } from "../../src/view/editors/offered-rules.ts";
import { describeRule } from "../../src/view/explain/special-rules.ts";
import { WORDS } from "../formats/reading.ts";
import { kindsIn } from "../rules/variants.ts";

test.each([
  [
    "en",
    "bodyguard",
    "If the figure has its leader in play, the figure passes its tests of nerve without a roll.",
  ],
  [
    "en",
    "poisonedArrows",
    "If the attack is a shot from a bow, the figure re-rolls its worst result when it rolls to wound.",
  ],
  ["en", "dread", "Each enemy within 28 cm has −1 when it tests its nerve."],
  ["it", "marksman", "Se la figura non ha mosso, la figura ritira i 2 risultati peggiori quando tira."],
  ["es", "fearless", "La miniatura supera sus chequeos de valor sin tirar."],
])("in %s, %s reads as a sentence", (language, id, sentence) => {
  expect(describeRule(WORDS[language], SHIPPED_RULES[id], { ruleset: heroic })).toBe(sentence);
});

test("a weather's rule speaks of every figure", () => {
  expect(describeRule(WORDS.en, WEATHERS.night.rules[0], { ruleset: heroic, isForAll: true })).toBe(
    "Every figure has −1 when it shoots.",
  );
});

test("a game offers the effects that it has, and each has a whole sentence in every language", () => {
  const kinds = (ruleset) =>
    blankEffects(ruleset)
      .map(({ kind }) => kind)
      .sort();
  const all = kindsIn(specialRuleSchema.shape.effect);
  expect([kinds(heroic), kinds(colonial)]).toEqual([all, all.filter((kind) => kind !== "sideReroll")]);
  for (const words of Object.values(WORDS))
    for (const effect of blankEffects(heroic))
      expect(
        describeRule(words, specialRuleSchema.parse({ name: "Mine", effect }), { ruleset: heroic }),
      ).toMatch(/^[A-Z][^{}.]+\.$/);
});
