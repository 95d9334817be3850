import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AREA_LOOKS, type Table, WALL_KINDS, WALL_LOOKS } from "../../../src/rules/geometry/terrain.ts";
import { paintTable, paintTerrain } from "../../../src/view/art/table.ts";
import { expectSoundSvg } from "./markup.ts";
import { BARE, square, WALL } from "./pieces.ts";

const HOSTILE = '"/><script>alert(1)</script>';

describe("a painted table", () => {
  it("is measured in centimetres, with 3000 pixels on its long side", () => {
    expect(paintTable(BARE)).toContain('width="3000" height="2250" viewBox="0 0 60 45"');
    expect(paintTable({ ...BARE, height: 120 })).toContain('width="1500" height="3000" viewBox="0 0 60 120"');
  });

  it.each(["veldt", "meadow"] as const)("gives each area on the %s a look of its own", (land) => {
    const pictures = AREA_LOOKS.map((look) =>
      paintTable({ ...BARE, land, areas: [square(10, 10, { look })] }),
    );
    pictures.forEach(expectSoundSvg);
    expect(new Set(pictures).size).toBe(AREA_LOOKS.length);
  });

  it.each(AREA_LOOKS)("fills %s exactly to its outline", (look) => {
    const picture = paintTerrain({ ...BARE, areas: [square(10, 20, { look, ground: "impassable" })] });
    expect(picture).toContain('<path d="M10 20L20 20L20 30L10 30Z" fill=');
  });

  it.each(WALL_LOOKS)("tells every kind of %s wall apart", (look) => {
    const pictures = WALL_KINDS.map((kind) => paintTerrain({ ...BARE, walls: [{ ...WALL, look, kind }] }));
    pictures.forEach(expectSoundSvg);
    expect(new Set(pictures).size).toBe(WALL_KINDS.length);
  });

  it.each(["tall", "cliff"] as const)("marks a %s face that can be climbed", (kind) => {
    const face = (climbable: boolean) => paintTerrain({ ...BARE, walls: [{ ...WALL, kind, climbable }] });
    expect(face(true).length).toBeGreaterThan(face(false).length);
  });

  it("lays a ford over its water, whichever is listed first", () => {
    const areas = [square(10, 10, { look: "ford" }), square(10, 15, { look: "water" })];
    const order = [...paintTerrain({ ...BARE, areas }).matchAll(/<clipPath id="(water|ford)/g)];
    expect(order.map(([, look]) => look)).toEqual(["water", "ford"]);
  });

  it("keeps the border between areas that look alike but play differently", () => {
    const patches = (ground: "normal" | "difficult") =>
      paintTerrain({ ...BARE, areas: [square(10, 10), square(20, 10, { ground })] }).match(/<clipPath/g);
    expect(patches("normal")).toHaveLength(1);
    expect(patches("difficult")).toHaveLength(2);
  });

  it("draws nothing over a scanned picture where there is no terrain", () => {
    expect(paintTerrain(BARE)).toMatch(/<\/defs><\/svg>$/);
  });

  it("is the same every time, and the ids of its pieces never reach the markup", () => {
    const table: Table = {
      ...BARE,
      areas: [square(10, 10, { id: HOSTILE, look: "trees" })],
      walls: [{ ...WALL, id: HOSTILE }],
    };
    expect(paintTable(table)).toBe(paintTable(structuredClone(table)));
    expect(paintTable(table)).not.toMatch(/script|alert/);
  });

  it("is sound for any outline, even a flat, crossed or enormous one", () => {
    const coordinate = fc.constantFrom(-1e5, 0, 0.001, 12, 30, 1e5);
    const point = fc.record({ x: coordinate, y: coordinate });
    const area = fc.record({
      outline: fc.array(point, { minLength: 3, maxLength: 5 }),
      look: fc.constantFrom(...AREA_LOOKS),
    });
    const wall = fc.record({
      from: point,
      to: point,
      kind: fc.constantFrom(...WALL_KINDS),
      look: fc.constantFrom(...WALL_LOOKS),
    });
    fc.assert(
      fc.property(area, wall, (anyArea, anyWall) => {
        expectSoundSvg(
          paintTerrain({ ...BARE, areas: [square(0, 0, anyArea)], walls: [{ ...WALL, ...anyWall }] }),
        );
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
