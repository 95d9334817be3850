/** Areas and walls alike, as pieces of terrain that can be picked and changed. */
import { least } from "d3-array";
import type { Battle } from "../../../rules/battle/battle.ts";
import { areasAt } from "../../../rules/geometry/ground.ts";
import { boxAt } from "../../../rules/geometry/nearby.ts";
import { buildingRound } from "../../../rules/geometry/buildings.ts";
import { isOpening, JOINT, wallAt, walledUp, withOpening } from "../../../rules/geometry/openings.ts";
import {
  partsOf,
  type Piece,
  tableWith,
  tableWithout,
  cornersOfPiece,
} from "../../../rules/geometry/parts.ts";
import { endOf, startOf } from "../../../rules/geometry/path.ts";
import {
  between,
  centroid,
  type Cm,
  distance,
  type Point,
  roundedPoint,
} from "../../../rules/geometry/point.ts";
import { areaOf, type Outline, sidesOf } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment, nearestPoint } from "../../../rules/geometry/segment.ts";
import { builtWallsNear } from "../../../rules/geometry/terrain-near.ts";
import type { Table, Wall } from "../../../rules/geometry/terrain.ts";
import { turnedAbout } from "../../gestures/shapes.ts";
import { randomId } from "../../ids.ts";

export type { Piece };

/** In pixels of the screen: how near a press must be to a corner or a wall. It is wide enough for a finger. */
export const REACH = 14;

export function newWallId(): string {
  return randomId("wall");
}

export function findPiece({ areas, walls }: Table, id: string | undefined): Piece | undefined {
  return areas.find((area) => area.id === id) ?? walls.find((wall) => wall.id === id);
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

/** Returns a wall within reach, or else the smallest area, so that a hut on a hill can be picked. An outer wall stands for its building. */
export function pieceAt(table: Table, at: Point, reach: Cm): Piece | undefined {
  const walls = builtWallsNear(table, boxAt(at, reach)).filter(
    ({ from, to }) => distanceToSegment(at, from, to) <= reach,
  );
  const wall = least(walls.reverse(), ({ from, to }) => distanceToSegment(at, from, to));
  if (!wall) return areasAt(table, at).sort((a, b) => areaOf(a.outline) - areaOf(b.outline))[0];
  const building = table.areas.find(({ id, roof }) => id === wall.partOf && roof);
  // A walled-up opening in a round building is a chord, so the ends tell where a wall lies.
  const isOuter = (outline: Outline): boolean =>
    [wall.from, between(wall.from, wall.to, 1 / 2), wall.to].every((point, index) =>
      sidesOf(outline).some((side) => distanceToSegment(point, ...side) <= (index === 1 ? 1 : JOINT)),
    );
  return building && !isOpening(wall) && isOuter(building.outline) ? building : wall;
}

/** Adds walls as they were drawn. One inside a building belongs to it, and an opening cuts what it lies along. */
export function withDrawnWalls(table: Table, walls: readonly Wall[]): Table {
  return walls.reduce((latest, drawn) => {
    const building = buildingRound(latest, drawn);
    const wall = building ? { ...drawn, partOf: building.id } : drawn;
    if (isOpening(wall)) return withOpening(latest, wall, newWallId);
    return tableWith(latest, [building ? joinedUp(latest, wall) : wall]);
  }, table);
}

/** An inner wall that ends near another ends on it, so that no chink is left between rooms. */
function joinedUp(table: Table, wall: Wall): Wall {
  const joined = (end: Point): Point => {
    const met = wallAt(table, end, 1, ({ id, partOf }) => id !== wall.id && partOf === wall.partOf);
    return met ? nearestPoint(end, met.from, met.to) : end;
  };
  const [from, to] = [joined(wall.from), joined(wall.to)];
  return distance(from, to) > JOINT ? { ...wall, from, to } : wall;
}

/** Adds pieces to the table. One with the id of a piece that is there replaces it. */
export function withPieces({ table }: Battle, pieces: readonly Piece[]): Partial<Battle> {
  return { table: tableWith(table, pieces) };
}

/** Removes a piece and its parts. An opening is walled up. */
export function withoutPiece({ table }: Battle, id: string): Partial<Battle> {
  const opening = table.walls.find((wall) => wall.id === id && isOpening(wall));
  return { table: opening ? walledUp(table, opening, newWallId) : tableWithout(table, id) };
}
