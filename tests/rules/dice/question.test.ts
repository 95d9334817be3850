import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { accepts, choose, typedFaces } from "../../../src/rules/dice/question.ts";
import { revealedBid, sealOf, secretOf } from "../../../src/rules/dice/seal.ts";

it.each([
  ["d6", 3, "1 6,2", [1, 6, 2]],
  ["d10", 2, "10; 0", [0, 0]],
  ["d6", 1, "0", undefined],
  ["d6", 2, "4", undefined],
  ["d6", 2, "44", undefined],
  ["d6", 1, "-4", undefined],
  ["d6", 2, "4.5", undefined],
  ["d6", 1, "", undefined],
  ["average", 1, "6", undefined],
])("typing for a %s thrown %d times, %j gives %j", (die, count, typed, faces) => {
  expect(typedFaces({ die, count }, typed)).toEqual(faces);
});

it("a choice of one is not put to the player", () => {
  expect(choose({ options: [{ id: "only" }], suggested: "only" }).next()).toEqual({
    done: true,
    value: "only",
  });
});

describe("a sealed bid", () => {
  const seal = createHash("sha256").update("12:sale è").digest("hex");

  it("is the SHA-256 of the bid and its salt, and nothing else passes for one", () => {
    expect(sealOf(secretOf(12, "sale è"))).toBe(seal);
    expect(accepts({ kind: "seal" }, seal)).toBe(true);
    expect(accepts({ kind: "seal" }, "12")).toBe(false);
  });

  it.each([
    ["12:sale è", 12],
    ["13:sale è", undefined],
    ["12:pepe", undefined],
    ["", undefined],
  ])("revealed as %j is worth %j", (secret, bid) => {
    expect(revealedBid(seal, secret)).toBe(bid);
  });

  it.each(["-1:salt", "1.5:salt", "all:salt"])("is void if what was sealed is %j", (secret) => {
    expect(revealedBid(sealOf(secret), secret)).toBeUndefined();
  });
});
