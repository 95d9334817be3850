import { expect, test } from "vitest";
import { reload } from "../../src/games/colonial/rules/simple-actions.ts";
import { intentOf } from "../../src/view/gestures/intent.ts";
import { Field } from "../rules/colonial/field.ts";
import { act } from "../rules/game.ts";

test("a group reloads its empty weapons, and a revolver with shots left only when picked alone", () => {
  const field = new Field({
    red: { officer: ["lieutenant", 20, 20], ann: ["private", 20, 26] },
    blue: { bob: ["private", 35, 22] },
  });
  field.pass(act("fire", ["officer", "ann"], "bob"), [0, 0]);
  field.endRound();
  const { battle } = field.journal;
  const reloading = (ids) =>
    intentOf(
      battle,
      battle.figures.filter(({ id }) => ids.includes(id)),
      { action: reload },
    ).command.figures;

  expect(reloading(["officer", "ann"])).toEqual(["ann"]);
  expect(reloading(["officer"])).toEqual(["officer"]);
});
