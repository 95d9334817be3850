/** The station's terrain as a GM would draw it, and the table that the functions of the Set-up tools make of that. */
import { wallsRound } from "../../src/rules/geometry/buildings.ts";
import { cutAt } from "../../src/rules/geometry/openings.ts";
import { tableWith } from "../../src/rules/geometry/parts.ts";
import { legsOf } from "../../src/rules/geometry/path.ts";
import { withDoorState } from "../../src/rules/doors/door.ts";
import { AREAS, OPENING_WIDTHS, WALLS } from "../../src/view/editors/terrain-palette.ts";
import { ovalBetween, rectangleBetween, stripAlong } from "../../src/view/gestures/shapes.ts";
import { newWallId, withDrawnWalls } from "../../src/view/screens/set-up/pieces.ts";

export const pointsOf = (text) =>
  text.split(" ").map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));

export const HOUSE = {
  id: "house",
  corners: "20,10 52,28",
  partition: "37,10 37,28",
  openings: [
    ["door", "37,19", "open"],
    ["door", "28,28", "shut"],
    ["door", "44,28", "open"],
    ["door", "28,10", "barred"],
    ["window", "20,19"],
    ["loophole", "52,14"],
    ["loophole", "52,19"],
    ["loophole", "52,24"],
    ["loophole", "42,10"],
    ["loophole", "47,10"],
  ],
};

export const STORE = {
  id: "store",
  corners: "26,44 52,62",
  partition: "39,44 39,62",
  openings: [
    ["doorway", "39,53"],
    ["door", "32,44", "shut"],
    ["door", "52,57", "barred"],
    ["window", "32,62"],
    ["loophole", "52,47"],
    ["loophole", "52,51"],
    ["loophole", "45,62"],
  ],
};

const GROUND = [
  ["road", (line) => stripAlong(line, 6), "0,40 10,37 20,36"],
  ["yard", rectangleBetween, "20,28 52,44"],
  ["field", rectangleBetween, "3,48 19,64"],
  ["wood", ovalBetween, "2,3 15,16"],
  ["lightCover", (outline) => outline, "64,5 71,3 78,6 79,12 73,16 66,15 62,10"],
  ["lightCover", (outline) => outline, "64,56 70,53 77,55 79,61 74,67 66,66 62,61"],
  ["rocks", (outline) => outline, "80,31 86,28 91,32 92,39 87,44 81,42 78,36"],
  ["wood", (outline) => outline, "92,4 101,2 108,6 107,13 99,15 92,11"],
  ["boulder", ovalBetween, "68,24 72,27.5"],
  ["boulder", ovalBetween, "69,43 73,46.5"],
  ["hut", ovalBetween, "98,61 105,68"],
];

const BARRICADES = [
  ["sandbags", "52,28 52,44"],
  ["sandbags", "20,28 20,33"],
  ["sandbags", "20,39 20,44 26,44"],
];

function withLine(table, kind, line) {
  const walls = legsOf(pointsOf(line)).map(([from, to]) => ({ ...WALLS[kind], from, to, id: newWallId() }));
  return withDrawnWalls(table, walls);
}

function withBuilding(bare, { id, corners, partition, openings }) {
  const area = { ...AREAS.building.traits, outline: rectangleBetween(pointsOf(corners)), id };
  const walled = withLine(
    tableWith(bare, [area, ...wallsRound(area, "stone", newWallId)]),
    "wall",
    partition,
  );
  return openings.reduce((table, [kind, spot, state]) => {
    const opening = { ...(state ? withDoorState(WALLS.door, state) : WALLS[kind]), id: newWallId() };
    return cutAt(table, opening, { at: pointsOf(spot)[0], reach: 1, width: OPENING_WIDTHS[kind] }, newWallId);
  }, walled);
}

export function stationTable() {
  const areas = GROUND.map(([kind, shape, drawn], index) => ({
    id: `${kind}${index}`,
    outline: shape(pointsOf(drawn)),
    ...AREAS[kind].traits,
  }));
  const built = [HOUSE, STORE].reduce(withBuilding, {
    width: 110,
    height: 72,
    land: "veldt",
    areas,
    walls: [],
  });
  const table = BARRICADES.reduce((latest, [kind, line]) => withLine(latest, kind, line), built);
  return { ...table, walls: table.walls.map((wall, index) => ({ ...wall, id: `wall${index}` })) };
}
