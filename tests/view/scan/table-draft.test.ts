import { describe, expect, test } from "vitest";
import { WHOLE } from "../../../src/view/scan/frame.ts";
import { sizeOf } from "../../../src/view/scan/table-draft.ts";
import { points } from "../../formats/made-up.ts";

const size = { width: 1200, height: 600 };
const flat = { size, frame: WHOLE };
const page = { ...flat, printed: { width: 42, height: 21 } };
const framed = (...corners) => ({ size, frame: points(...corners) });
const slanted = framed([0.2, 0.1], [0.8, 0.1], [1.1, 0.9], [-0.1, 0.9]);
const existing = { width: 91.123456789, height: 70.987654321 };

describe("a new table", () => {
  test.each([
    ["painted ground is two thirds as deep as it is wide", {}, undefined, [120, 80]],
    ["a whole picture keeps its proportions", { width: "6 ft" }, flat, [182.88, 91.44]],
    ["a depth that is typed holds", { width: '48"', height: "0,9 m" }, flat, [121.92, 90]],
    ["a depth that is emptied follows the width again", { height: " " }, flat, [120, 60]],
    ["a PDF offers its printed width", {}, page, [42, 21]],
    ["but not one too small for a table", {}, { ...flat, printed: { width: 14, height: 7 } }, [120, 60]],
    ["a typed width beats a PDF's", { width: "180" }, page, [180, 90]],
    ["a slanted photo takes both sizes", { width: "90", height: "120" }, slanted, [90, 120]],
    [
      "a trimmed margin needs no depth",
      {},
      framed([0.25, 0], [0.75, 0], [0.75, 0.5], [0.25, 0.5]),
      [120, 60],
    ],
    // Sides of 300 by 400 and of 120 by 90 pixels, at right angles.
    [
      "nor does a scan that lay askew",
      {},
      framed([0.5, 0], [0.75, 2 / 3], [0.65, 49 / 60], [0.4, 0.15]),
      [120, 36],
    ],
  ])("%s", (_, typed, picture, [width, height]) => {
    expect(sizeOf({ typed, picture })).toEqual({ width, height: expect.closeTo(height, 9) });
  });

  test.each([
    ["needsDepth", {}, slanted],
    ["needsDepth", {}, framed([0.1, 0.1], [0.7, 0.1], [0.9, 0.9], [0.3, 0.9])],
    ["crossedCorners", { height: "80" }, framed([0, 0], [1, 1], [1, 0], [0, 1])],
    ["crossedCorners", { height: "80" }, framed([1, 0], [0, 0], [0, 1], [1, 1])],
    ["crossedCorners", { height: "80" }, framed([0, 0], [1, 0], [0.2, 0.2], [0, 1])],
    ["width", { width: "" }, flat],
    ["width", { width: "3 in" }, flat],
    ["height", { height: "4 yards" }, flat],
    ["height", { height: "21 m" }, flat],
    ["depthOutOfRange", { width: "15" }, flat],
  ])("is refused for its %s: %j", (fault, typed, picture) => {
    expect(sizeOf({ typed, picture })).toBe(fault);
  });
});

describe("another picture under a table", () => {
  test.each([flat, page, slanted])("leaves the table's size to the last digit: %#", (picture) => {
    expect(sizeOf({ typed: {}, picture, existing })).toEqual(existing);
  });

  test("changes only the side that is typed, or takes the picture's proportions if the depth is emptied", () => {
    expect(sizeOf({ typed: { width: "100" }, picture: flat, existing })).toEqual({ ...existing, width: 100 });
    expect(sizeOf({ typed: { height: "" }, picture: flat, existing })).toEqual({
      width: existing.width,
      height: existing.width / 2,
    });
  });
});
