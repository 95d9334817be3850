import { expect, test } from "vitest";
import { isTerror, MAX_RULES, reminder, withRulesAdded } from "../../../src/rules/special/special-rule.ts";
import { rule } from "./scenes.ts";

test("rules are added to a list only if it lacks them, and only while it has room", () => {
  const [a, b, c] = ["A", "B", "C"].map((name) => reminder(name));
  const full = Array.from({ length: MAX_RULES }, (_, place) => reminder(String(place)));
  expect([withRulesAdded(), withRulesAdded([a, b], [reminder("B"), c]), withRulesAdded(full, [a])]).toEqual([
    [],
    [a, b, c],
    full,
  ]);
});

test("only a test for chargers is terror", () => {
  const effects = [{ kind: "test", of: "chargers" }, { kind: "test", of: "itself" }, { kind: "pass" }];
  expect(effects.map((effect) => isTerror(rule(effect)))).toEqual([true, false, false]);
});
