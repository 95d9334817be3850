import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gap, inContact, movedTo } from "../../../src/rules/geometry/base.ts";
import * as snap from "../../../src/rules/geometry/snap.ts";
import { table, wall } from "../game.ts";
import { anyPoint, apart, base, path, RUNS } from "./shapes.ts";

const low = { kind: "low" };
const jointed = table({ walls: [wall([20, 0], [20, 20], low), wall([20, 20], [20, 40], low)] });

describe("contact (C20)", () => {
  it("is measured from edge to edge, at each base's true size", () => {
    expect(gap(base("a", 0, 0, 2.5), base("b", 3, 4, 4))).toBe(1.75);
    expect(inContact(table(), base("a", 10, 10), base("b", 12.05, 10))).toBe(true);
    expect(inContact(table(), base("a", 10, 10), base("b", 12.06, 10))).toBe(false);
  });

  it.each([
    ["face to face", [19, 10], [21, 10], true],
    ["half a base aside", [19, 10], [21, 11], true],
    ["more than half a base aside", [19, 10], [21, 11.1], false],
    ["with one standing back", [19, 10], [21.2, 10], false],
    ["on either side of a joint", [19, 19.5], [21, 20.5], true],
  ])("across a low wall, %s", (_, a, b, touching) => {
    expect(inContact(jointed, base("a", ...a), base("b", ...b))).toBe(touching);
    expect(inContact(jointed, base("b", ...b), base("a", ...a))).toBe(touching);
  });

  it.each([10, 11])("never passes a tall wall, even one built on a low wall (y = %d)", (y) => {
    const walls = [wall([20, 0], [20, 40], low), wall([20, 0], [20, 40])];
    expect(inContact(table({ walls }), base("a", 19, 10), base("b", 21, y))).toBe(false);
  });
});

describe("snapping", () => {
  const mover = base("mover", 10, 20);

  it("offers only ends that touch the target without overlapping it", () => {
    fc.assert(
      fc.property(anyPoint, anyPoint, fc.boolean(), (at, elsewhere, deadCentre) => {
        const target = base("target", at.x, at.y, 3.2);
        const ways = snap.pathsToContact(mover, [mover.at, deadCentre ? at : elsewhere], target);
        for (const end of [...ways.map((way) => way.at(-1)), ...snap.placesInContact(mover, target)]) {
          expect(apart(end, at)).toBeGreaterThan(2.6);
          expect(inContact(table(), movedTo(mover, end), target)).toBe(true);
        }
      }),
      RUNS,
    );
  });

  it("picks the nearest target within a centimetre of the drop", () => {
    const targets = [base("far", 33, 20), base("near", 30, 22.5)];
    expect(snap.droppedNear(mover, path([10, 20], [30, 20]), targets).id).toBe("near");
    expect(snap.droppedNear(mover, path([10, 20], [30, 18]), targets)).toBeUndefined();
  });

  it.each([
    ["just short of it", [18.6, 10], [18.99, 10]],
    ["beside a joint", [19.5, 20.8], [18.99, 20.8]],
    ["right on it", [20, 10], [18.99, 10]],
    ["just past it", [20.2, 10], [18.99, 10]],
  ])("sets a base against a barrier when dropped %s", (_, dropped, [x, y]) => {
    const end = snap.pathToBarrier(jointed, mover, path([10, 20], dropped)).at(-1);
    expect(end).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 1) });
  });

  it("leaves a base that was dropped well clear of a barrier", () => {
    expect(snap.pathToBarrier(jointed, mover, path([10, 20], [17, 20]))).toBeUndefined();
  });

  it.each([30, 20])("ends a crossing dropped at x = %d against the far side", (x) => {
    expect(snap.pathJustOver(jointed, mover, path([10, 10], [x, 10])).at(-1).x).toBeCloseTo(21.01, 6);
  });
});
