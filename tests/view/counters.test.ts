import { expect, test } from "vitest";
import { presentMarkers } from "../../src/view/explain/markers.ts";
import { WORDS } from "../formats/reading.ts";
import { hero, reserve, skirmish } from "../rules/heroic/skirmish.ts";

test("the panel offers a step down and up for each counter that a figure has, as far as it goes", () => {
  const game = skirmish(
    "move",
    { red: { ann: [hero({ wounds: 2, might: 3 }), 20, 50] }, blue: { rest: reserve() } },
    { conditions: { ann: { mightSpent: 2 } } },
  );
  const counters = presentMarkers(WORDS.en, game.journal, game.figure("ann")).flatMap(
    ({ counters = [] }) => counters,
  );
  expect(counters).toMatchObject([
    { id: "woundsLost", less: false, more: { value: 1 } },
    { id: "might", less: { value: 0 }, more: { value: 2 } },
  ]);
});
