/** Pieces of terrain that are part of another, as walls are of their building and a ladder is of its tower. */
import { group } from "d3-array";
import type { Outline } from "./polygon.ts";
import type { Area, Table, Wall } from "./terrain.ts";

export type Piece = Area | Wall;

export function cornersOfPiece(piece: Piece): Outline {
  return "outline" in piece ? piece.outline : [piece.from, piece.to];
}

/** All that is part of these pieces, or part of their parts. */
export function partsOf({ areas, walls }: Table, ...wholes: string[]): Piece[] {
  const parts = group([...areas, ...walls], ({ partOf }) => partOf);
  const ids = new Set(wholes);
  for (const whole of ids) for (const part of parts.get(whole) ?? []) ids.add(part.id);
  for (const whole of wholes) ids.delete(whole);
  return [...areas, ...walls].filter((piece) => ids.has(piece.id));
}

/** Removes pieces and their parts. */
export function tableWithout(table: Table, ...ids: string[]): Table {
  const gone = new Set([...ids, ...partsOf(table, ...ids).map((part) => part.id)]);
  const isKept = (piece: Piece): boolean => !gone.has(piece.id);
  return { ...table, areas: table.areas.filter(isKept), walls: table.walls.filter(isKept) };
}

/** Adds pieces. One with the id of a piece that is there replaces it. */
export function tableWith(table: Table, pieces: readonly Piece[]): Table {
  const merged = <P extends Piece>(old: readonly P[], given: readonly P[]): P[] => [
    ...new Map([...old, ...given].map((piece) => [piece.id, piece])).values(),
  ];
  const areas = pieces.filter((piece) => "outline" in piece);
  const walls = pieces.filter((piece) => "from" in piece);
  return { ...table, areas: merged(table.areas, areas), walls: merged(table.walls, walls) };
}
