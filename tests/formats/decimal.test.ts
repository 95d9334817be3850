import { expect, it } from "vitest";
import { readDecimal, readWithin } from "../../src/formats/decimal.ts";

it.each([
  ["2,5", 2.5],
  [" 2.5 ", 2.5],
  [",5", 0.5],
  ["3.", 3],
  ["−1,25", -1.25],
  ["+4", 4],
])("%j is the number %d", (text, value) => {
  expect(readDecimal(text)).toBe(value);
});

it.each(["", ".", "1,2,3", "1.000,5", "1e3", "0x10", "2 cm", "Infinity"])("%j is no number", (text) => {
  expect(readDecimal(text)).toBeUndefined();
});

it.each([
  ["1000", 1000],
  [" +2 ", 2],
  ["many", "notANumber"],
  ["2,5", "notWhole"],
  ["1.000", "notWhole"],
  ["0", "tooSmall"],
  ["1001", "tooLarge"],
])("%j, as a whole number from 1 to 1000, is %j", (text, read) => {
  expect(readWithin(text, { least: 1, most: 1000, whole: true })).toBe(read);
});
