import { expect, test } from "vitest";
import { rewritten } from "../../src/formats/rewrite.ts";

test("a rewrite reaches records at any depth, innermost first, and leaves its input alone", () => {
  const data = { n: 1, list: [[{ n: 2 }], null, "text"], inner: { n: 3, deep: { n: 4 } } };
  const copy = structuredClone(data);
  const addDeep = (record) => ({ ...record, n: record.n + (record.deep?.n ?? 0) });
  const double = (record) => ({ ...record, n: record.n * 2 });
  expect(rewritten(data, [addDeep, double])).toEqual({
    n: 2,
    list: [[{ n: 4 }], null, "text"],
    inner: { n: 22, deep: { n: 8 } },
  });
  expect(data).toEqual(copy);
});
