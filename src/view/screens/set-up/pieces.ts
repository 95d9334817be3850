/** Areas and walls alike, as pieces of terrain that can be picked and changed. */
import type { Battle } from "../../../rules/battle/battle.ts";
import { areasAt } from "../../../rules/geometry/ground.ts";
import { boxAt } from "../../../rules/geometry/nearby.ts";
import { partsOf, type Piece, tableWith, tableWithout } from "../../../rules/geometry/parts.ts";
import { endOf, startOf } from "../../../rules/geometry/path.ts";
import { centroid, type Cm, type Point, roundedPoint } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import { builtWallsNear } from "../../../rules/geometry/terrain-near.ts";
import type { Table } from "../../../rules/geometry/terrain.ts";
import { turnedAbout } from "../../gestures/shapes.ts";
import { randomId } from "../../ids.ts";

export type { Piece };

export function findPiece({ areas, walls }: Table, id: string | undefined): Piece | undefined {
  return areas.find((area) => area.id === id) ?? walls.find((wall) => wall.id === id);
}

export function cornersOfPiece(piece: Piece): Outline {
  return "outline" in piece ? piece.outline : [piece.from, piece.to];
}

export function withCorners(piece: Piece, corners: Outline): Piece {
  return "outline" in piece
    ? { ...piece, outline: corners }
    : { ...piece, from: startOf(corners), to: endOf(corners) };
}

/** Returns a piece and its parts, turned clockwise about its centre. A ramp's way up turns with it. */
export function turned(table: Table, piece: Piece, degrees: number): Piece[] {
  const centre = centroid(cornersOfPiece(piece));
  return [piece, ...partsOf(table, piece.id)].map((each) => ({
    ...withCorners(
      each,
      cornersOfPiece(each).map((corner) => turnedAbout(centre, corner, degrees)),
    ),
    ...("outline" in each && typeof each.rises === "number" && { rises: (each.rises + degrees + 360) % 360 }),
  }));
}

/** Returns a piece and its parts, moved by an offset. */
export function shifted(table: Table, piece: Piece, by: Point): Piece[] {
  return [piece, ...partsOf(table, piece.id)].map((each) =>
    withCorners(
      each,
      cornersOfPiece(each).map(({ x, y }) => roundedPoint({ x: x + by.x, y: y + by.y })),
    ),
  );
}

/** Returns copies of a piece and then of its parts, which are parts of the copy. */
export function copied(table: Table, piece: Piece, by: Point): Piece[] {
  const pieces = shifted(table, piece, by);
  const ids = new Map(pieces.map(({ id }) => [id, randomId("copy")]));
  return pieces.map((each) => ({
    ...each,
    id: ids.get(each.id) ?? each.id,
    ...(each.partOf !== undefined && { partOf: ids.get(each.partOf) ?? each.partOf }),
  }));
}

/** Returns a wall within reach, or else the smallest area, so that a hut on a hill can be picked. */
export function pieceAt(table: Table, at: Point, reach: Cm): Piece | undefined {
  const walls = builtWallsNear(table, boxAt(at, reach)).filter(
    ({ from, to }) => distanceToSegment(at, from, to) <= reach,
  );
  return walls.at(-1) ?? areasAt(table, at).sort((a, b) => areaOf(a.outline) - areaOf(b.outline))[0];
}

/** Adds pieces to the table. One with the id of a piece that is there replaces it. */
export function withPieces({ table }: Battle, pieces: readonly Piece[]): Partial<Battle> {
  return { table: tableWith(table, pieces) };
}

export function withoutPiece({ table }: Battle, id: string): Partial<Battle> {
  return { table: tableWithout(table, id) };
}
