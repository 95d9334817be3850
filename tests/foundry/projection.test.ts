import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Versioned } from "../../src/formats/versioned.ts";
import { changesTo } from "../../src/foundry/projection/difference.ts";
import { flagsOf, readFlag } from "../../src/foundry/projection/flags.ts";
import { frameOf, layoutFor, layoutOver } from "../../src/foundry/projection/frame.ts";
import { withNewcomer, withoutFigure } from "../../src/rules/battle/newcomer.ts";
import { TOKEN_FLAG } from "../../src/foundry/projection/token.ts";
import { likelyWidth } from "../../src/foundry/projection/units.ts";
import { wallOf, wallSource } from "../../src/foundry/projection/wall.ts";
import { battleSchema } from "../../src/rules/battle/schema.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { pointSchema } from "../../src/rules/geometry/point.ts";
import { WALL_KINDS } from "../../src/rules/geometry/terrain.ts";
import { battleOf, table, wall } from "../rules/game.ts";

const FRAME = frameOf(layoutFor(table()), { x: 0, y: 0 });
const PLAIN = { c: [0, 0, 400, 0], move: 20, sight: 20, door: 0, ds: 0, flags: {} };

describe("scale", () => {
  test("any table gives a scene that Foundry accepts, true to within a pixel", () => {
    const side = fc.double({ min: 10, max: 1e5, noNaN: true });
    const check = (width, height) => {
      const { grid, ...scene } = layoutFor(table({ width, height }));
      expect(Number.isInteger(grid.size) && grid.size >= 20).toBe(true);
      expect(Math.max(scene.width, scene.height)).toBeLessThanOrEqual(16_000);
      expect(Math.abs(scene.width - (width * grid.size) / grid.distance)).toBeLessThanOrEqual(1);
    };
    fc.assert(fc.property(side, side, check), { seed: 1 });
  });

  test("calibrating a GM's own scene again changes its centimetres and none of its pixels", () => {
    const scene = { width: 3000, height: 2000, grid: { type: 0, size: 100, distance: 3, units: "cm" } };
    expect(layoutOver(table({ width: 120, height: 80 }), scene)).toEqual({
      ...scene,
      grid: { ...scene.grid, distance: 4 },
    });
  });

  test.each([
    ["cm", 20],
    ["mm", 180],
    ["in", 50.8],
    [" Inches ", 50.8],
    ['"', 50.8],
    ["in.", 50.8],
    ["pollici", 50.8],
    ["pulgadas", 50.8],
    ["ft", 180],
    ["m", 180],
    ["sq", 180],
    ["", 180],
    ["minutes", 180],
  ])("ten spaces of 2 “%s” suggest a table %s cm wide", (units, cm) => {
    const width = likelyWidth({ width: 1000, height: 500, grid: { type: 1, size: 100, distance: 2, units } });
    expect(width).toBe(cm);
  });

  test.each([
    [1920, 1080, 180],
    [2000, 3000, 120],
  ])("a scan of %i by %i px on the grid that a new scene gets suggests %i cm", (width, height, cm) => {
    expect(likelyWidth({ width, height, grid: { type: 0, size: 100, distance: 1, units: "cm" } })).toBe(cm);
  });
});

describe("walls", () => {
  test.each([
    ["plain wall", {}, "tall"],
    ["closed door", { door: 1 }, "tall"],
    ["locked door", { door: 1, ds: 2 }, "tall"],
    ["open door", { door: 1, ds: 1 }, "doorway"],
    ["terrain wall", { sight: 10 }, "low"],
    ["invisible wall", { sight: 0 }, "window"],
    ["window", { sight: 30 }, "window"],
    ["ethereal wall", { move: 0 }, "screen"],
  ])("Foundry's %s is %o: %s", (_name, fields, kind) => {
    expect(wallOf(FRAME, "id", { ...PLAIN, ...fields })).toMatchObject({ kind, to: { x: 10, y: 0 } });
  });

  test.each(WALL_KINDS)("a %s wall is read back as it was written, over a plain wall or any door", (kind) => {
    const ours = wall([1.234, 5], [9, 8.765], { kind, height: 3, look: "mud" });
    const door = { ...PLAIN, ...wallSource(FRAME, { ...ours, kind: "doorway", door: "open" }) };
    for (const stored of [PLAIN, door, { ...PLAIN, door: 2 }, { ...PLAIN, door: 2, ds: 1 }]) {
      expect(wallOf(FRAME, "id", { ...stored, ...wallSource(FRAME, ours, stored) }, ours)).toEqual(ours);
    }
  });

  test.each([
    ["shut", "tall", 0],
    ["open", "doorway", 1],
    ["broken", "doorway", 1],
    ["barred", "tall", 2],
  ])("a door that is %s is Foundry's own, and is read back whole", (door, kind, ds) => {
    const ours = wall([1, 5], [4, 5], { kind, door, barredFrom: "left", damage: 2, partOf: "hut" });
    const stored = { ...PLAIN, ...wallSource(FRAME, ours) };
    expect(stored).toMatchObject({ door: 1, ds, move: 20, sight: 20 });
    expect(wallOf(FRAME, "id", stored, ours)).toEqual(ours);
  });

  test("a scene's own door is a door to the rules, unless it is secret", () => {
    const fields = [{ door: 1 }, { door: 1, ds: 1 }, { door: 1, ds: 2 }, { door: 2 }];
    const read = fields.map((each) => wallOf(FRAME, "id", { ...PLAIN, ...each }).door);
    expect(read).toEqual(["shut", "open", "barred", undefined]);
  });

  test("Foundry's door stays one in a battle that knows it only as a wall", () => {
    const old = wall([0, 0], [10, 0]);
    const stored = { ...PLAIN, ...wallSource(FRAME, old), door: 1 };
    expect({ ...stored, ...wallSource(FRAME, old, stored) }).toEqual(stored);
  });
});

test("only what differs is written, and never to another's document or a newer version's", () => {
  const stored = (x, version) => ({
    _source: { x, y: 1, extra: true },
    flags: version ? { scaramuccia: { version } } : {},
  });
  const scene = new Map(
    Object.entries({
      same: stored(1, 1),
      moved: stored(2, 1),
      newer: stored(2, 2),
      held: stored(2, 1),
      gone: stored(1, 1),
      theirs: stored(1),
    }),
  );
  for (const [_id, { _source }] of scene) Object.assign(_source, { _id });
  const wanted = ["same", "moved", "newer", "held", "fresh"].map((_id) => ({ _id, x: 1, y: 1 }));

  expect(
    changesTo(scene, wanted, {
      flag: TOKEN_FLAG,
      isOurs: ({ flags }) => "scaramuccia" in flags,
      hasPendingEdit: (id) => id === "held",
    }),
  ).toEqual({
    create: [{ _id: "fresh", x: 1, y: 1 }],
    update: [{ _id: "moved", x: 1 }],
    remove: ["gone"],
  });
});

describe("a token's flag, after its format has changed", () => {
  const format = new Versioned("token", z.strictObject({ figure: z.string(), centre: pointSchema }), [
    ({ at, condition: _, ...rest }) => ({ ...rest, centre: at }),
  ]);
  const old = Object.freeze({ version: 1, figure: "ann", at: { x: 22, y: 33 }, condition: "{}" });
  const unlinked = { _id: "a", actorLink: false, flags: { scaramuccia: old } };

  test("is migrated as it is read, on an unlinked token too", () => {
    expect(readFlag(format, unlinked)).toEqual({ figure: "ann", centre: { x: 22, y: 33 } });
  });

  test("is written in the new form by the next projection", () => {
    const flags = flagsOf(format, readFlag(format, unlinked));
    const scene = new Map([["a", { ...unlinked, _source: unlinked }]]);
    const claim = { flag: format, isOurs: () => true, hasPendingEdit: () => false };
    expect(changesTo(scene, [{ _id: "a", flags }], claim).update).toEqual([
      { _id: "a", flags: { scaramuccia: { version: 2, figure: "ann", centre: { x: 22, y: 33 } } } },
    ]);
  });

  test("is not read by the version before", () => {
    expect(readFlag(TOKEN_FLAG, unlinked).figure).toBe("ann");
    expect(readFlag(TOKEN_FLAG, { flags: { scaramuccia: { ...old, version: 2 } } })).toBeUndefined();
  });
});

describe("a figure dropped on the table", () => {
  const battle = battleOf(colonial, { red: { a: ["private", 10, 10] }, blue: { b: ["warrior", 190, 10] } });
  const { lancer, lieutenant } = colonial.troops(colonial.tables);

  test("joins the squad beside it, and leads one that has no leader", () => {
    const after = withNewcomer(colonial, battle, { id: "new", troop: lieutenant, at: { x: 15, y: 10 } });
    expect(after.squads).toMatchObject([{ id: "red", strength: 2, leader: "new" }, { id: "blue" }]);
  });

  test("alone, starts a squad for the side whose edge is nearest, and leaves with its horse", () => {
    const after = withNewcomer(colonial, battle, { id: "new", troop: lancer, at: { x: 150, y: 150 } });
    expect(battleSchema(colonial).parse(after).figures.slice(2)).toMatchObject([
      { side: "blue" },
      { side: "blue", joinedTo: "new" },
    ]);
    expect(withoutFigure(after, "new")).toEqual(battle);
  });
});
