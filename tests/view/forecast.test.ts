import { expect, test } from "vitest";
import italian from "../../lang/it.json";
import { phrase } from "../../src/rules/phrase.ts";
import { presentForecasts } from "../../src/view/explain/forecast.ts";
import { wordsFrom } from "../../src/view/language/words.ts";

const words = wordsFrom("it", italian);
const shot = (length, chance) => ({
  facts: [phrase("tip.difficult"), phrase("tip.length", { length })],
  odds: [{ of: "hit", chance }],
});
const shown = (...forecasts) => presentForecasts(words, () => undefined, forecasts);

test("a group is shown the facts that all share, and its odds from the worst to the best", () => {
  expect(shown(shot(20, 0.5), shot(45, 0.125), shot(30, 0.275))).toMatchObject({
    facts: [words.text("tip.difficult")],
    odds: [{ percent: "12,5%–50%", width: 30 }],
  });
});

test("equal odds are shown once", () => {
  expect(shown(shot(20, 0.3), shot(21, 0.3)).odds).toMatchObject([{ percent: "30%" }]);
});
