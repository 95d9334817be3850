import { expect, test } from "vitest";
import { act, area, move, notesOf, rollsOf, wall } from "../game.ts";
import { BUSH, Field, tablesWith } from "./field.ts";

const ambush = (options) =>
  new Field(
    {
      red: { ann: ["private", 50, 50, { hidden: true }], lt: ["lieutenant", 40, 60] },
      blue: { zed: ["musketeer", 70, 50] },
    },
    options,
  );

test("C19: a hidden figure cannot be a target, and appears when it acts", () => {
  const game = ambush();
  game.endMove();
  expect(game.refusal(act("fire", "zed", "ann"))).toBe("targetHidden");
  game.endMove();
  game.send(move("ann", [[49, 50]]));
  expect(game.figure("ann").hidden).toBe(false);
});

test.each(["standUp", "appear"])(
  "C18: a hidden figure may %s and fire, even aimed, but not move",
  (action) => {
    const game = ambush();
    game.set("ann", { prone: true });
    game.send(act(action, "ann"));
    expect(game.refusal(move("ann", [[49, 50]]))).toBe("moveSpent");
    game.send(act("aimedFire", "ann", "zed"), [0]);
    expect(game.refusal(act("fire", "ann", "zed"))).toBe("moveSpent");
  },
);

test("C18, C19: it appears when it throws on the move", () => {
  const game = new Field({
    red: { ann: ["warrior", 50, 50, { hidden: true }] },
    blue: { zed: ["guard", 70, 50] },
  });
  game.send(act("throw", "ann", "zed", "moving"), [0]);
  expect(game.figure("ann").hidden).toBe(false);
});

test("C19: it appears to an enemy that is set down within 10 cm", () => {
  const game = ambush();
  game.send({ type: "place", places: [{ figure: "zed", at: { x: 62.5, y: 50 } }] });
  expect(game.figure("ann").hidden).toBe(false);
});

test("C19, C23: it does not block an enemy's line of fire", () => {
  const game = new Field({
    blue: { zed: ["musketeer", 70, 50] },
    red: { ann: ["private", 50, 50, { hidden: true }], bob: ["private", 40, 50] },
  });
  expect(rollsOf(game.send(act("fire", "zed", "bob"), [0]))).toHaveLength(1);
});

test("C18: one that was not hidden may not stand and fire", () => {
  const game = ambush();
  game.set("lt", { prone: true });
  game.send(act("standUp", "lt"));
  expect(game.refusal(act("fire", "lt", "zed"))).toBe("moveSpent");
});

test.each([
  ["stops 10.1 cm off", [[62.6, 50]], {}, true],
  ["comes to 10 cm", [[62.5, 50]], {}, false],
  [
    "comes near and goes away again",
    [
      [62, 50],
      [66, 50],
    ],
    {},
    false,
  ],
  ["comes near behind a wall", [[60, 50]], { walls: [wall([55, 0], [55, 100])] }, true],
])("C19: when an enemy %s", (_, through, options, hidden) => {
  const game = ambush(options);
  game.endMove();
  game.send(move("zed", through));
  expect(game.figure("ann").hidden).toBe(hidden);
});

test("C19: hiding takes a move, in cover, where no enemy sees", () => {
  const areas = [area(35, 55, 45, 65, BUSH)];
  const walls = [wall([60, 0], [60, 100])];
  expect(ambush({ walls }).refusal(act("hide", "lt"))).toBe("notInCover");
  expect(ambush({ areas }).refusal(act("hide", "lt"))).toBe("seenByEnemy");
  const game = ambush({ areas, walls });
  game.send(act("hide", "lt"));
  expect([game.figure("lt").hidden, game.reach("lt")]).toEqual([true, []]);
});

test.each([
  ["into contact with", 60.5],
  ["through", 67],
])("C19: a move %s a hidden enemy is not refused, and stops short of it with no order spent", (_, x) => {
  const game = new Field(
    {
      red: { lt: ["lieutenant", 55, 50] },
      blue: { zed: ["warrior", 63, 50, { hidden: true }] },
    },
    { tables: tablesWith({ "hiding.seenWithin": 0 }) },
  );
  expect(notesOf(game.send(move("lt", [[x, 50]])))).toEqual(["appears", "moved"]);
  expect([game.at("lt"), game.orders("red")]).toEqual([[60.4, 50], 3]);
});

test("C19: a hidden keeper is not given away from afar, nor named from close by", () => {
  const game = new Field({
    red: { ann: ["warrior", 45, 50] },
    blue: { ox: ["ox", 56, 50], zed: ["warrior", 61, 50, { hidden: true }] },
  });
  game.set("zed", { leads: "ox" });
  expect(game.refusal(act("lead", "ann", "ox"))).toBe("animalTooFar");
  game.send(move("ann", [[52, 50]]));
  expect(game.attempt(act("lead", "ann", "ox"))).toMatchObject({ code: "notAnAnimal" });
});

test("C19: the forecast of a charge or a mass charge is the same with a hidden enemy in the way as without", () => {
  const forecasts = (lurkers) => {
    const game = new Field({
      impi: { chief: ["induna", 30, 50] },
      patrol: { ann: ["private", 50, 50], ...lurkers },
    });
    return [game.forecastMove("chief", [[47.5, 50]], "run"), game.forecast("massCharge", "chief")];
  };
  const hidden = (x, y) => ["private", x, y, { hidden: true }];
  expect(forecasts({ bob: hidden(47.5, 52.5), cy: hidden(44, 50) })).toEqual(forecasts({}));
});
