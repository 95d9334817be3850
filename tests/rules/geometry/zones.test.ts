import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { zoneBreach } from "../../../src/rules/geometry/zones.ts";
import { anyPath, anyPoint, apart, base, closestSampled, path, RUNS } from "./shapes.ts";

function breach(way, owners, charged = []) {
  return zoneBreach({ mover: base("mover", way[0].x, way[0].y), path: way, owners, depth: 2, charged });
}

describe("control zones (H6, H7)", () => {
  // With bases of 2 cm, the zone ends 4 cm from its owner's centre.
  const orc = base("orc", 20, 20);

  it.each([
    ["a gap of exactly 2 cm is legal", path([10, 16], [30, 16]), [], undefined],
    ["the middle of a path counts", path([10, 16.1], [30, 16.1]), [], "orc"],
    ["one that starts inside may leave", path([17, 20], [10, 20]), [], undefined],
    ["one that starts inside may stand still", path([17, 20], [17, 20]), [], undefined],
    ["one that starts inside may come no closer", path([17, 20], [17.1, 20]), [], "orc"],
    ["one that has left may not come back", path([17, 20], [10, 20], [17, 20]), [], "orc"],
    ["a charge may enter", path([10, 20], [18, 20]), ["orc"], undefined],
    ["a charge may go round inside", path([10, 20], [17, 20], [17, 17.5], [20, 18]), ["orc"], undefined],
    ["a charge may not enter and leave again", path([10, 20], [17, 20], [20, 10], [20, 18]), ["orc"], "orc"],
  ])("%s", (_, way, charged, owner) => {
    expect(breach(way, [orc], charged)?.owner.id).toBe(owner);
  });

  it("a charge crosses a neighbour's zone only after its target's, and only going straight in", () => {
    const owners = [orc, base("troll", 20, 22.5)];
    expect(breach(path([10, 20], [18, 20]), owners, ["orc"])).toBeUndefined();
    expect(breach(path([10, 20], [18, 22.5]), owners, ["troll"])).toBeUndefined();
    expect(breach(path([17, 30], [17, 20], [18, 20]), owners, ["orc"]).owner.id).toBe("troll");
    expect(breach(path([10, 20], [17.5, 20], [17, 21], [18, 20]), owners, ["orc"]).owner.id).toBe("troll");
  });

  it("a path that charges nobody is in breach exactly when a sample of it is too close", () => {
    fc.assert(
      fc.property(anyPath, anyPoint, (way, at) => {
        const least = closestSampled(way, at) - 4;
        fc.pre(apart(way[0], at) > 6 && Math.abs(least - 2) > 0.05);
        const found = breach(way, [base("giant", at.x, at.y, 6)]);
        expect(found?.closest).toEqual(least < 2 ? expect.closeTo(least, 1) : undefined);
      }),
      RUNS,
    );
  });
});
