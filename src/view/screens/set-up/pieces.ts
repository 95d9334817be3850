/** Areas and walls alike, as pieces of terrain that can be picked and changed. */
import type { Battle } from "../../../rules/battle/battle.ts";
import { areasAt } from "../../../rules/geometry/ground.ts";
import { boxAt } from "../../../rules/geometry/nearby.ts";
import { endOf, startOf } from "../../../rules/geometry/path.ts";
import { centroid, type Cm, type Point } from "../../../rules/geometry/point.ts";
import { areaOf, type Outline } from "../../../rules/geometry/polygon.ts";
import { distanceToSegment } from "../../../rules/geometry/segment.ts";
import { builtWallsNear } from "../../../rules/geometry/terrain-near.ts";
import type { Area, Table, Wall } from "../../../rules/geometry/terrain.ts";
import { turnedAbout } from "../../gestures/shapes.ts";

export type Piece = Area | Wall;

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

/** Turns a piece clockwise about its centre. A ramp's way up turns with it. */
export function turned(piece: Piece, degrees: number): Piece {
  const corners = cornersOfPiece(piece);
  const centre = centroid(corners);
  const rises = "outline" in piece &&
    typeof piece.rises === "number" && { rises: (piece.rises + degrees + 360) % 360 };
  return {
    ...withCorners(
      piece,
      corners.map((corner) => turnedAbout(centre, corner, degrees)),
    ),
    ...rises,
  };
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
  const merged = <P extends Piece>(old: readonly P[], given: readonly P[]): P[] => [
    ...new Map([...old, ...given].map((piece) => [piece.id, piece])).values(),
  ];
  const [areas, walls] = [
    pieces.filter((piece) => "outline" in piece),
    pieces.filter((piece) => "from" in piece),
  ];
  return { table: { ...table, areas: merged(table.areas, areas), walls: merged(table.walls, walls) } };
}

export function withoutPiece({ table }: Battle, id: string): Partial<Battle> {
  const isKept = (piece: Piece): boolean => piece.id !== id;
  return { table: { ...table, areas: table.areas.filter(isKept), walls: table.walls.filter(isKept) } };
}
