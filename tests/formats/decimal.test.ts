import { expect, it } from "vitest";
import { readDecimal } from "../../src/formats/decimal.ts";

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
