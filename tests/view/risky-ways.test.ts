import { expect, test } from "vitest";
import { barriersCrossed } from "../../src/rules/geometry/ground.ts";
import { moveDrag } from "../../src/view/gestures/drop.ts";
import { area } from "../rules/game.ts";
import { field } from "../rules/heroic/moving.ts";
import { man } from "../rules/heroic/skirmish.ts";

const TERRAIN = {
  areas: [
    area(50, 40, 70, 60, { height: 8, look: "rampart" }),
    area(47, 48, 51, 52, { ladder: true, look: "ladder" }),
  ],
};

/** Whether each crossing of a drag from the tower is by its ladder, or nothing if the drag is refused. */
function crossings(from, to, enemies = { bob: [man(), 150, 150] }) {
  const { battle, journal } = field([man(), ...from], enemies, TERRAIN);
  const options = { ruleset: journal.ruleset, gait: undefined, mayShortenBy: 1.5 };
  const { moves, refusal } = moveDrag(battle, [{ figure: "ann", through: [to] }], options);
  return refusal ? [] : barriersCrossed(battle.table, moves[0].path).map(({ wall }) => !!wall.ladder);
}

const XS = [48.5, 47, 46, 45, 44, 43, 42, 41, 40, 39];

test("a drag down a ladder never becomes a jump off the edge beside it", () => {
  const found = XS.flatMap((x) => crossings([52, 50], { x, y: 50 }));
  expect(new Set(found)).toEqual(new Set([true]));
});

test("nor does a charge that is drawn down a ladder", () => {
  const found = XS.flatMap((x) => crossings([52, 50], { x, y: 50 }, { bob: [man(), x, 50] }));
  expect(new Set(found)).toEqual(new Set([true]));
});

test("a drag over the edge is still a jump", () => {
  expect(crossings([52, 56], { x: 48.5, y: 56 })).toEqual([false]);
});
