import { expect, test } from "vitest";
import english from "../../lang/en.json";
import { presentMarkers } from "../../src/view/panel/markers.ts";
import { render } from "../../src/view/html/templates.ts";
import { wordsFrom } from "../../src/view/language/words.ts";
import { hero, reserve, skirmish } from "../rules/heroic/skirmish.ts";

const words = wordsFrom("en", english);

test("the panel offers a step down and up for each counter that a figure has, as far as it goes", () => {
  const game = skirmish(
    "move",
    { red: { ann: [hero({ wounds: 2, might: 3 }), 20, 50] }, blue: { rest: reserve() } },
    { conditions: { ann: { mightSpent: 2 } } },
  );
  const counters = presentMarkers(words, game.journal, game.figure("ann")).flatMap(
    (marker) => marker.counters ?? [],
  );
  const html = render(words, "panel/selection", { id: "ann", byHand: { counters } });
  const buttons = html.matchAll(
    /data-action="count" data-repeats data-figure="ann" data-id="(\w+)" data-value="(\d*)"([^>]*)>/g,
  );
  expect(
    [...buttons].map(([, id, value, rest]) => `${id} ${rest.includes("disabled") ? "disabled" : value}`),
  ).toEqual(["woundsLost disabled", "woundsLost 1", "might 0", "might 2"]);
});
