import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clipped, tableOf } from "../../src/formats/maps/drawn-map.ts";
import { movedOnto } from "../../src/formats/maps/moved-onto.ts";
import { colonial } from "../../src/games/colonial/rules/ruleset.ts";
import { battleOf, table, wall } from "../rules/game.ts";
import { png, points, universalVtt } from "./made-up.ts";
import { read, refusalOf, said } from "./reading.ts";

const mapIn = async (fields) => (await read(universalVtt(fields))).map;
const endsIn = ({ lines }) => lines.map(({ ends }) => ends);

describe("a Universal VTT map", () => {
  it("gives its walls and doors in the picture's pixels", async () => {
    expect(await mapIn()).toMatchObject({
      width: 200,
      height: 160,
      picture: { type: "png" },
      lines: [
        { kind: "wall", ends: [40, 60, 90, 60] },
        { kind: "wall", ends: [90, 60, 90, 80] },
        { kind: "door", ends: [90, 80, 90, 90] },
      ],
      warnings: [],
    });
  });

  it("that is cropped keeps only the parts of walls that are on the picture", async () => {
    const map = await mapIn({ origin: { x: 5, y: 4 }, objects_line_of_sight: [points([0, 0], [2, 1])] });
    expect(endsIn(map)).toEqual([
      [0, 20, 40, 20],
      [40, 20, 40, 40],
      [40, 40, 40, 50],
    ]);
    expect(said(map.warnings)).toEqual(["1 length of wall lies outside the picture, and is left out."]);
  });

  it("fits its walls to a picture that was made smaller", async () => {
    const map = await mapIn({ image: `data:image/png;base64,${png(100, 80).toString("base64")}` });
    expect(endsIn(map)[0]).toEqual([20, 30, 45, 30]);
    expect(map.warnings).toHaveLength(1);
  });

  it("becomes a table at the GM's centimetres a square, with doors open unless they are to be shut", async () => {
    const map = await mapIn();
    const open = tableOf(map, { square: 2.5, doorsShut: false });
    expect(open).toMatchObject({ width: 50, height: 40 });
    expect(open.walls).toMatchObject([
      { from: { x: 10, y: 15 }, to: { x: 22.5, y: 15 }, kind: "tall" },
      {},
      { kind: "doorway", door: "open" },
    ]);
    expect(tableOf(map, { square: 2.5, doorsShut: true }).walls[2]).toMatchObject({
      kind: "tall",
      door: "shut",
    });
  });

  it.each([
    [{ image: "bm90IGEgcGljdHVyZQ==" }, /picture in the file/],
    [{ image: "%%%" }, /picture in the file/],
    [{ line_of_sight: [[{ x: 1 }]] }, /“line_of_sight\.0\.0\.y”/],
    [{ resolution: { map_size: { x: 0, y: 4 }, pixels_per_grid: 10 } }, /“resolution\.map_size\.x”/],
    [
      { line_of_sight: [Array.from({ length: 50_002 }, (_, index) => ({ x: 1 + (index % 2), y: 1 }))] },
      /more than 50000 walls/,
    ],
  ])("is refused with the cause of fault %#", async (fields, cause) => {
    expect(await refusalOf(universalVtt(fields))).toMatch(cause);
  });

  it("clips a line to just those of its points that are on the picture", () => {
    const coordinate = fc.integer({ min: -50, max: 150 });
    fc.assert(
      fc.property(fc.tuple(coordinate, coordinate, coordinate, coordinate), (ends) => {
        const [x1, y1, x2, y2] = ends;
        const samples = Array.from({ length: 2000 }, (_, index) => (index + 0.5) / 2000);
        const on = samples.filter((t) =>
          [x1 + (x2 - x1) * t, y1 + (y2 - y1) * t].every((value) => value >= 0 && value <= 100),
        );
        const [a, b, c, d] = clipped(ends, 100, 100) ?? [0, 0, 0, 0];
        expect(Math.hypot(c - a, d - b)).toBeCloseTo((Math.hypot(x2 - x1, y2 - y1) * on.length) / 2000, 0);
      }),
      { seed: 6 },
    );
  });
});

describe("a set-up moved onto a map", () => {
  it("keeps each figure's place in proportion, clear of the walls, with its mount", () => {
    const battle = battleOf(colonial, { red: { ann: ["private", 40, 20], bob: ["lancer", 100, 100] } });
    const { figures } = movedOnto(
      battle,
      table({ width: 100, height: 50, walls: [wall([50, 0], [50, 50])] }),
    );
    const [ann, bob, horse] = figures;
    expect(ann.at).toEqual({ x: 20, y: 5 });
    expect(Math.abs(bob.at.x - 50)).toBeGreaterThanOrEqual(2);
    expect(horse.at).toEqual(bob.at);
  });
});
