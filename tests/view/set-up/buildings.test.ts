import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { keptWhole } from "../../../src/foundry/referee/whole-pieces.ts";
import { seededPick } from "../../../src/rules/dice/seeded.ts";
import { wallsBetween } from "../../../src/rules/geometry/base.ts";
import { wallsRound } from "../../../src/rules/geometry/buildings.ts";
import { cutAt } from "../../../src/rules/geometry/openings.ts";
import { tableWith } from "../../../src/rules/geometry/parts.ts";
import { AREAS, WALLS } from "../../../src/view/editors/terrain-palette.ts";
import { ovalBetween } from "../../../src/view/gestures/shapes.ts";
import { seededTable } from "../../../src/view/screens/quick-battle/generate.ts";
import { restyled } from "../../../src/view/screens/set-up/building-fields.tsx";
import { afterDrag } from "../../../src/view/screens/set-up/dragged-piece.ts";
import { setDownLadder } from "../../../src/view/screens/set-up/ladder-tool.ts";
import {
  copied,
  newWallId,
  pieceAt,
  turned,
  withDrawnWalls,
  withoutPiece,
} from "../../../src/view/screens/set-up/pieces.ts";
import { area, point, table, wall } from "../../rules/game.ts";
import { path, RUNS } from "../../rules/geometry/shapes.ts";

const HOUSE = area(10, 10, 30, 20, { ...AREAS.building.traits, id: "house" });
const built = (house) => table({ areas: [house], walls: wallsRound(house, "mud", newWallId) });
const cut = (ground, kind, at, width = 4) =>
  cutAt(ground, { ...WALLS[kind], id: kind }, { at: point(at), reach: 1, width }, newWallId);
const withDoor = cut(built(HOUSE), "door", [20, 10.4]);
const endsOf = (walls, id) => {
  const { from, to } = walls.find((each) => each.id === id);
  return [from.x, from.y, to.x, to.y];
};
const crossed = (ground, a, b) =>
  wallsBetween(ground, point(a), point(b)).map(({ kind, door }) => door ?? kind);
/** In a closed ring of walls, each end is the start of another. */
const isClosed = ({ walls }) =>
  walls.every(({ to }) => walls.some(({ from }) => Math.hypot(from.x - to.x, from.y - to.y) < 1e-9));

describe("an opening", () => {
  test("takes the place of the wall where it is clicked, and belongs to its building", () => {
    expect(endsOf(withDoor.walls, "door")).toEqual([18, 10, 22, 10]);
    expect(withDoor.walls.at(-1)).toMatchObject({ look: "mud", partOf: "house" });
    expect(crossed(withDoor, [20, 5], [20, 15])).toEqual(["shut"]);
  });

  test("keeps its width beside a corner", () => {
    expect(endsOf(cut(built(HOUSE), "door", [29, 10]).walls, "door")).toEqual([26, 10, 30, 10]);
  });

  test("that is drawn roughly along a wall cuts it", () => {
    const ground = withDrawnWalls(table({ walls: [wall([0, 10], [40, 10])] }), [
      wall([24, 10.4], [16, 9.7], { kind: "doorway" }),
    ]);
    expect([15, 17, 23, 25].flatMap((x) => crossed(ground, [x, 0], [x, 20]))).toEqual([
      "tall",
      "doorway",
      "doorway",
      "tall",
    ]);
  });

  test("is walled up when it is removed, and where it is dragged from", () => {
    expect(crossed(withoutPiece({ table: withDoor }, "door").table, [20, 5], [20, 15])).toEqual(["tall"]);
    const moved = afterDrag(withDoor, withDoor.walls.at(-1), path([13, 21], [17, 21]), -1);
    expect([crossed(moved, [20, 5], [20, 15]), crossed(moved, [15, 15], [15, 25])]).toEqual([
      ["tall"],
      ["shut"],
    ]);
  });

  test("leaves no gap in a round building, and no wall across itself", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 8, max: 40 }),
        fc.nat(19),
        fc.constantFrom(1.5, 3, 5),
        (size, corner, width) => {
          const outline = ovalBetween(path([10, 10], [10 + size, 22]));
          const ground = cut(
            built({ ...HOUSE, outline }),
            "doorway",
            [outline[corner].x, outline[corner].y],
            width,
          );
          const { from, to } = ground.walls.at(-1);
          const [middle, centre] = [
            [(from.x + to.x) / 2, (from.y + to.y) / 2],
            [10 + size / 2, 16],
          ];
          const outside = middle.map((at, axis) => 3 * at - 2 * centre[axis]);
          expect([isClosed(ground), crossed(ground, centre, outside)]).toEqual([true, ["doorway"]]);
        },
      ),
      RUNS,
    );
  });
});

describe("a building", () => {
  const rooms = withDrawnWalls(withDoor, [wall([25, 10.6], [25, 20.4], { id: "inner" })]);

  test("is picked by its outer walls, but an opening or an inner wall is picked itself", () => {
    expect(path([12, 10], [20, 10], [25, 15]).map((at) => pieceAt(rooms, at, 0.5).id)).toEqual([
      "house",
      "door",
      "inner",
    ]);
  });

  test("moves, turns, is copied and is removed with its walls and rooms", () => {
    const moved = afterDrag(rooms, HOUSE, path([11, 12], [31, 12], [31, 22], [11, 22]), -1);
    expect(endsOf(moved.walls, "inner")).toEqual([26, 12, 26, 22]);
    expect(endsOf(turned(rooms, HOUSE, 90), "door")).toEqual([25, 13, 25, 17]);
    const [copy, ...parts] = copied(rooms, HOUSE, point([3, 3]));
    expect(parts.map(({ partOf }) => partOf)).toEqual(Array(7).fill(copy.id));
    expect(withoutPiece({ table: rooms }, "house").table).toEqual(table());
  });

  test("keeps its door as wide, and its rooms in proportion, when it is stretched", () => {
    const { walls } = afterDrag(rooms, HOUSE, path([10, 10], [50, 10], [50, 20], [10, 20]), 1);
    expect([endsOf(walls, "door"), endsOf(walls, "inner")]).toEqual([
      [28, 10, 32, 10],
      [40, 10, 40, 20],
    ]);
  });

  test.each([1, 2, 3, 4])("stays closed when side %d gets a new corner", (index) => {
    const corner = point(
      [
        [20, 5],
        [35, 15],
        [20, 25],
        [5, 15],
      ][index - 1],
    );
    const bent = afterDrag(withDoor, HOUSE, HOUSE.outline.toSpliced(index, 0, corner), index);
    expect(isClosed(bent)).toBe(true);
    expect(bent.walls.map(({ from }) => from)).toContainEqual(corner);
  });

  test("has only an edge while figures stand on its roof, and its door again afterwards", () => {
    const terrace = restyled(withDoor, "house", { roof: "terrace" });
    expect(wallsBetween(terrace, point([20, 5]), point([20, 15]))).toMatchObject([
      { kind: "cliff", height: 8 },
    ]);
    expect(crossed(restyled(terrace, "house", { roof: "flat" }), [20, 5], [20, 15])).toEqual(["shut"]);
  });

  test("stays whole when Foundry's tools move one wall, or move or delete its region", () => {
    const east = withDoor.walls.find(({ from, to }) => from.x === 30 && to.x === 30);
    const dragged = keptWhole(
      withDoor,
      tableWith(withDoor, [{ ...east, from: point([34, 10]), to: point([34, 20]) }]),
    );
    expect(isClosed(dragged)).toBe(true);
    expect(dragged.areas[0].outline).toEqual(path([10, 10], [34, 10], [34, 20], [10, 20]));
    const outline = path([30, 25], [30, 15], [10, 15], [10, 25]);
    expect(endsOf(keptWhole(withDoor, tableWith(withDoor, [{ ...HOUSE, outline }])).walls, "door")).toEqual([
      18, 15, 22, 15,
    ]);
    expect(keptWhole(withDoor, { ...withDoor, areas: [] }).walls).toEqual([]);
  });

  test("has walls when Foundry restores or pastes its region, and takes back a restored door", () => {
    const restored = keptWhole(table(), table({ areas: [HOUSE] }));
    expect([restored.walls.length, isClosed(restored)]).toEqual([4, true]);
    const { partOf, ...door } = withDoor.walls.at(-1);
    const without = { ...withDoor, walls: withDoor.walls.slice(0, -1) };
    for (const y of [10, 20]) {
      const again = { ...door, from: point([18, y]), to: point([22, y]) };
      expect(keptWhole(without, tableWith(without, [again])).walls.at(-1).partOf).toBe(partOf);
    }
  });

  test("with an inside says why it takes no ladder", async () => {
    const shown = [];
    const session = { battle: { table: withDoor }, notices: { show: ({ key }) => shown.push(key) } };
    for (const x of [31, 60]) await setDownLadder(session, area(x, 13, x + 4, 17, { ladder: true }));
    expect(shown).toEqual(["terrain.ladderNeedsTerrace", "terrain.ladderNeedsEdge"]);
  });

  test("on a generated table has walls, two doorways and two windows", () => {
    const tables = Array.from({ length: 20 }, (_, seed) => seededTable(seededPick(seed), "veldt"));
    const openings = tables.flatMap(({ areas, walls }) =>
      areas
        .filter(({ roof }) => roof)
        .map(({ id }) =>
          walls
            .filter(({ partOf, kind }) => partOf === id && kind !== "tall")
            .map(({ kind }) => kind)
            .join(),
        ),
    );
    expect(new Set(openings)).toEqual(new Set(["window,doorway,window,doorway"]));
  });
});
