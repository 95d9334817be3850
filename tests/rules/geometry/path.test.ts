import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cutPath, lengthOf, longestPrefix, splitPath } from "../../../src/rules/geometry/path.ts";
import { within } from "../../../src/rules/geometry/point.ts";
import { crossingShare, distanceToSegment, entryIntoCircle } from "../../../src/rules/geometry/segment.ts";
import { point } from "../game.ts";
import { anyAngle, anyPath, anyPoint, closestSampled, path, RUNS, turned } from "./shapes.ts";

describe("a path", () => {
  const dogleg = path([0, 0], [3, 4], [3, 4], [3, 10]);

  it("is as long as its legs together", () => {
    expect(lengthOf(dogleg)).toBe(11);
  });

  it.each([
    [0, [0, 0]],
    [2.5, [1.5, 2]],
    [5, [3, 4]],
    [8, [3, 7]],
    [99, [3, 10]],
  ])("cut at %d cm ends at %j", (length, end) => {
    expect(cutPath(dogleg, length).at(-1)).toEqual(point(end));
  });

  it("loses nothing when it is split", () => {
    fc.assert(
      fc.property(anyPath, fc.nat(80), (whole, length) => {
        const [before, after] = splitPath(whole, length);
        expect(lengthOf(before)).toBeCloseTo(Math.min(length, lengthOf(whole)), 9);
        expect(lengthOf(before) + lengthOf(after)).toBeCloseTo(lengthOf(whole), 9);
      }),
      RUNS,
    );
  });

  it("is shortened to the longest start that is allowed", () => {
    const start = longestPrefix(dogleg, (part) => part.at(-1).y <= 6);
    expect(lengthOf(start)).toBeCloseTo(7, 6);
    expect(start.at(-1).y).toBeLessThanOrEqual(6);
  });

  it("meets a limit that it passes only by rounding", () => {
    expect(within(0.1 + 0.2, 0.3)).toBe(true);
    expect(within(0.3001, 0.3)).toBe(false);
  });
});

describe("a segment", () => {
  it("is as near to a point as the nearest of its samples", () => {
    fc.assert(
      fc.property(anyPoint, anyPoint, anyPoint, (from, to, centre) => {
        expect(distanceToSegment(centre, from, to)).toBeCloseTo(closestSampled([from, to], centre), 1);
      }),
      RUNS,
    );
  });

  it.each([
    ["crosses", [4, -1], [4, 1], 0.4],
    ["touches", [4, 0], [4, 1], 0.4],
    ["stops short of", [4, 0.01], [4, 1], undefined],
    ["runs beside", [0, 1], [10, 1], undefined],
    ["is only a point on", [4, 0], [4, 0], undefined],
  ])("finds where another that %s it meets it", (_, from, to, share) => {
    expect(crossingShare(...path([0, 0], [10, 0], from, to))).toBe(share);
  });

  it("does not meet another that lies further along its own line, at any slant", () => {
    fc.assert(
      fc.property(anyPoint, anyAngle, (centre, angle) => {
        const at = turned(centre, angle);
        expect(crossingShare(...path(at(0, 0), at(7, 0), at(9, 0), at(20, 0)))).toBeUndefined();
      }),
      { ...RUNS, numRuns: 2000 },
    );
  });

  it.each([
    ["head on", [20, 0], [10, 0], 5],
    ["off centre", [20, 0], [10, 3], 6],
    ["grazing", [20, 0], [10, 5], 10],
    ["from inside", [20, 0], [1, 0], 0],
    ["wide", [20, 0], [10, 6], undefined],
    ["going away", [20, 0], [-10, 0], undefined],
    ["with no length", [0, 0], [10, 0], undefined],
  ])("finds its way into a circle of 5 cm: %s", (_, to, centre, along) => {
    expect(entryIntoCircle(...path([0, 0], to, centre), 5)).toBe(along);
  });
});
