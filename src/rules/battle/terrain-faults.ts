/** Terrain that cannot be where it is: off the table, or a ladder that leads nowhere. */
import { laddersOf } from "../geometry/ladders.ts";
import { leaned, leansOnAnEdge } from "../geometry/leaning.ts";
import { partsOf, type Piece, tableWith, cornersOfPiece } from "../geometry/parts.ts";
import { centroid, type Cm, type Point, roundedPoint } from "../geometry/point.ts";
import { contains, type Outline, sidesOf, stretchesInside } from "../geometry/polygon.ts";
import type { Area, Table } from "../geometry/terrain.ts";
import { applicablePhrases, type Phrase, phrase } from "../phrase.ts";

export function terrainFaults(table: Table): Phrase[] {
  const naming = (key: string, pieces: readonly Piece[]): Phrase | undefined =>
    pieces[0] && phrase(key, { count: pieces.length, first: pieces[0].id });
  const strays = strayLadders(table);
  const canLean = strays[0] && leanedAnywhere(table, strays[0]);
  return applicablePhrases(
    naming("fault.pieceOffTheTable", piecesOffTheTable(table)),
    naming(canLean ? "fault.strayLadder" : "setUp.nothingToClimb", strays),
  );
}

/** Brings each piece onto the table with its parts, and leans each stray ladder on the nearest edge. */
export function withTerrainMended(given: Table): Table {
  const wholes = new Set([...given.areas, ...given.walls].map(({ partOf }) => partOf));
  const brought = piecesOffTheTable(given).flatMap((piece) => {
    const by = wayOnto(given, cornersOfPiece(piece));
    const shift = ({ x, y }: Point): Point => roundedPoint({ x: x + by.x, y: y + by.y });
    return [piece, ...(wholes.has(piece.id) ? partsOf(given, piece.id) : [])].map((each) =>
      "outline" in each
        ? { ...each, outline: each.outline.map(shift) }
        : { ...each, from: shift(each.from), to: shift(each.to) },
    );
  });
  const table = brought.length > 0 ? tableWith(given, brought) : given;
  const ladders = strayLadders(table).flatMap((ladder) => leanedAnywhere(table, ladder) ?? []);
  return ladders.length > 0 ? tableWith(table, ladders) : table;
}

function leanedAnywhere(table: Table, ladder: Area): Area | undefined {
  return leaned(table, ladder, table.width + table.height);
}

function strayLadders(table: Table): Area[] {
  return laddersOf(table).filter((ladder) => !leansOnAnEdge(table, ladder));
}

/** A piece may run over the table's edge, as a river does. A part goes by the piece that it belongs to. */
function piecesOffTheTable(table: Table): Piece[] {
  const { width, height, areas, walls } = table;
  const border = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const isOn = (corners: Outline): boolean =>
    corners.some(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height) ||
    sidesOf(corners).some(([from, to]) => stretchesInside(border, from, to).length > 0) ||
    contains(corners, centroid(border));
  const ids = new Set(areas.map(({ id }) => id));
  return [...areas, ...walls].filter((piece) => !ids.has(piece.partOf ?? "") && !isOn(cornersOfPiece(piece)));
}

/** The shortest shift that brings all of some corners onto the table, or that centres them if they do not fit. */
function wayOnto({ width, height }: Table, corners: Outline): Point {
  const shift = (values: readonly Cm[], size: Cm): Cm => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return most - least > size ? (size - least - most) / 2 : Math.max(-least, Math.min(0, size - most));
  };
  return {
    x: shift(
      corners.map(({ x }) => x),
      width,
    ),
    y: shift(
      corners.map(({ y }) => y),
      height,
    ),
  };
}
