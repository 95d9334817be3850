import { describe, expect, test } from "vitest";
import { hitsFromFall } from "../../../src/games/heroic/rules/movement/falling.ts";
import { move, notesOf, point, rollsOf } from "../game.ts";
import { field, objections } from "./moving.ts";
import { fence, hero, man, offered, reserve, rider, skirmish } from "./skirmish.ts";

describe("obstacles", () => {
  const before = (fields, who = man()) => field([who, 45, 50], {}, { walls: [fence(fields)] });
  const over = move("ann", [[56, 50]]);

  test.each([
    [1.4, 0.5, 0],
    [1.5, 0.5, 1],
    [6, 0.5, 1],
    [0.5, 3, 1],
  ])("H9, example 3: a barrier %d cm high and %d wide needs %i jumps", (height, width, jumps) => {
    expect(rollsOf(before({ height, width }).send(over, jumps ? [6] : []), "jump")).toHaveLength(jumps);
  });

  test.each([
    [2.4, 0],
    [2.5, 1],
    [10, 1],
  ])("H9: for a rider 5 cm tall, a barrier of %d cm needs %i jumps", (height, jumps) => {
    expect(rollsOf(before({ height }, rider()).send(over, jumps ? [6] : []), "jump")).toHaveLength(jumps);
  });

  test.each([{ height: 6.1 }, { width: 6.1 }])("H9, example 3: %j is impassable", (size) => {
    expect(before(size).attempt(over).code).toBe("barrierTooBig");
  });

  test.each([
    [1, 48.75, true],
    [2, 51.25, true],
    [5, 51.25, true],
    [6, 56, false],
  ])("H10: a jump of %i ends at %d", (die, x, stopped) => {
    const game = before();
    game.send(over, [die]);
    expect(game.figure("ann").at.x).toBeCloseTo(x, 1);
    expect(game.figure("ann").condition.stopped).toBe(stopped);
  });

  test("H10, H25: Might is offered for each better result that it can reach", () => {
    const game = before({}, hero({ might: 5 }));
    game.send(over, [1]);
    expect(offered(game)).toEqual(["might1", "might5", "keep"]);
    game.answer("might5");
    expect(game.figure("ann").at.x).toBe(56);
  });

  test.each(["cliff", "tall"])("H10: a climbable %s face is climbed, but not by a rider", (kind) => {
    const face = { kind, height: 11, climbable: true };
    const game = before(face);
    expect(rollsOf(game.send(over, [3]), "climb")).toHaveLength(1);
    expect(game.figure("ann").at.x).toBeCloseTo(51.25, 1);
    expect(objections(before(face, rider()), [56, 50])).toHaveLength(1);
  });

  test("H12, example 3: a fall of 6 cm does no harm, and one of 7 cm gives three hits", () => {
    const game = before({ kind: "cliff", height: 7, climbable: true });
    expect(hitsFromFall(game.battle, game.figure("ann"), 6)).toBe(0);
    expect(rollsOf(game.send(over, [1, 3, 3, 3]), "toWound")).toHaveLength(3);
    expect(game.markers("ann")).toEqual(["lyingProne"]);
    expect(game.figure("ann").at.x).toBeLessThan(50);
  });

  test("H12: the hits have Strength 3, so they need a 5 against Defence 4", () => {
    const game = before({ kind: "cliff", height: 7, climbable: true }, man({ defence: 4 }));
    expect(rollsOf(game.send(over, [1, 4, 4, 4]), "toWound").map(({ needs }) => needs)).toEqual([5, 5, 5]);
  });

  test("H12: one who slips on the way down lands at the foot", () => {
    const game = field(
      [man(), 55, 50],
      {},
      { walls: [fence({ kind: "cliff", height: 7, climbable: true })] },
    );
    game.send(move("ann", [[45, 50]]), [1, 1, 1, 1]);
    expect(game.figure("ann").at.x).toBeCloseTo(48.75, 1);
  });
});

describe("the ends of an obstacle", () => {
  const across = (y) => move("ann", [[55, y]]);
  const from = (y, walls) =>
    skirmish("move", { red: { ann: [man(), 45, y] }, blue: { rest: reserve() } }, { walls });
  const pieces = (apart) => [
    fence({ id: "north", to: point([50, 50]) }),
    fence({ id: "south", from: point([50, 50 + apart]) }),
  ];

  test.each([
    [81.2, "wallInTheWay"],
    [81.25, undefined],
  ])("H9: a base that passes a fence ending at 80 along y = %d meets %s", (y, code) => {
    expect(from(y, [fence()]).attempt(across(y)).code).toBe(code);
  });

  test("H9: a gap narrower than the base is no free way through", () => {
    expect(from(51, pieces(2)).attempt(across(51)).code).toBe("wallInTheWay");
  });

  test("H9: a fence drawn in two pieces takes one jump, even beside the joint", () => {
    expect(rollsOf(from(49.5, pieces(0)).send(across(49.5), [6]), "jump")).toHaveLength(1);
  });

  test("H9: the end of a barrier too small to be an obstacle costs nothing", () => {
    expect(notesOf(from(81, [fence({ height: 1.4 })]).send(across(81)))).toEqual(["advances"]);
  });
});
