import { expect, test } from "vitest";
import { shippedRuleNamed } from "../../../src/formats/armies/rules-cell.ts";

test.each([
  ["Poisoned Arrows", "poisonedArrows"],
  ["Poisoned blades (Passive)", "poisonedBlades"],
  ["Lance avvelenate", "poisonedSpears"],
  ["Poisoned Weapons", "poison"],
])("a list's %s is the shipped rule %s", (name, id) => {
  expect(shippedRuleNamed(name).name).toBe(`@special.shipped.${id}`);
});
