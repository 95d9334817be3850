import fc from "fast-check";
import { expect, it } from "vitest";
import { readDecimal, readWithin } from "../../src/formats/decimal.ts";
import { readLength } from "../../src/formats/length.ts";

// An inch is 2.54 cm by definition, and a foot is 12 inches.
it.each([
  [91.5, ["91.5", " 91,5 ", "91,5cm", "91.5 CM", "915 mm", "0,915 m", ".915m", "91,5 centimetri"]],
  [120, ["1.2 m", "1,20 m.", "1 m 20 cm", "1200mm", "1,200 mm", "1.200 mm", "1,2 metri", "1,2 metros"]],
  [121.92, ['48"', "48”", "48″", "48''", "48 in", "48in.", "48 inches", "48 pollici", "48 pulgadas"]],
  [182.88, ["6 ft", "6'", "6’", "6′", "6 feet", "6 foot", "6 piedi", "6 pies", "6\u00a0ft", "６ ft"]],
  [167.64, [`5'6"`, `5' 6"`, "5 ft 6 in", "5.5 ft", "5½ ft"]],
  [3.81, ['1 1/2"', '1-1/2"', "1½ in", '3/2"']],
  [3.2, ["32 mm", "32 milímetros", "32 millimetri", "32 millimetres", "32 millimeters"]],
  [-5.08, ['-2"', "−2 in"]],
  [0, ["0", "0 ft"]],
])("%d cm may be typed as %j", (length, texts) => {
  expect(texts.map(readLength)).toEqual(texts.map(() => length));
});

it.each([
  ...["", "cm", "-", "12o", "1e3", "1,2,3", "1.000,5", "6 yards", "3 4", "1/0 in", "6 ft ft", "Infinity"],
  ...["120 x 90", "6x4", "5 ft 6", "6 in 5 ft", "2 cm 3 cm", "1 200", "10-12", "cm 120"],
])("%j is no length", (text) => {
  expect(readLength(text)).toBeUndefined();
});

it("takes a number alone as the same number of centimetres", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[+-]?\d{1,5}([.,]\d{0,5})?$/), (text) => {
      expect(readLength(text)).toBe(readDecimal(text));
    }),
    { seed: 1 },
  );
});

it("holds a length to its range in centimetres, and lets no other number have a unit", () => {
  const range = { least: 10, most: 200, isLength: true };
  expect(["4 in", "3 in", "7 ft"].map((text) => readWithin(text, range))).toEqual([
    10.16,
    "tooSmall",
    "tooLarge",
  ]);
  expect(readWithin("4 in", { least: 0, most: 200 })).toBe("notANumber");
});
