/** Pieces of terrain that are part of another, as walls are of their building and a ladder is of its tower. */
import { group } from "d3-array";
import type { Area, Table, Wall } from "./terrain.ts";

export type Piece = Area | Wall;

/** All that is part of a piece, or part of its parts. */
export function partsOf({ areas, walls }: Table, id: string): Piece[] {
  const parts = group([...areas, ...walls], ({ partOf }) => partOf);
  const ids = new Set([id]);
  for (const whole of ids) for (const part of parts.get(whole) ?? []) ids.add(part.id);
  return [...areas, ...walls].filter((piece) => piece.id !== id && ids.has(piece.id));
}

/** Removes a piece and its parts. */
export function tableWithout(table: Table, id: string): Table {
  const gone = new Set([id, ...partsOf(table, id).map((part) => part.id)]);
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
