/** What a drag does to a piece of terrain and to all that belongs with it. */
import { cutAt, isOpening, walledUp } from "../../../rules/geometry/openings.ts";
import { tableWith } from "../../../rules/geometry/parts.ts";
import { between, distance } from "../../../rules/geometry/point.ts";
import type { Outline } from "../../../rules/geometry/polygon.ts";
import { reshaped, withCornerAdded } from "../../../rules/geometry/reshape.ts";
import type { Table, Wall } from "../../../rules/geometry/terrain.ts";
import { endOf, startOf } from "../../../rules/geometry/path.ts";
import { newWallId, type Piece, shifted, withDrawnWalls } from "./pieces.ts";

/** In centimetres: an opening that is dropped this near to a wall goes into it. */
const DROP_REACH = 3;

/** `corners` are the piece's new ones. `corner` is the index of the one that was dragged, or -1 for the whole piece. */
export function afterDrag(table: Table, piece: Piece, corners: Outline, corner: number): Table {
  const [from, to] = [startOf(corners), endOf(corners)];
  if ("from" in piece) return afterWallDrag(table, piece, { ...piece, from, to }, corner);
  const [first, moved] = [startOf(piece.outline), corners[corner]];
  if (!moved) return tableWith(table, shifted(table, piece, { x: from.x - first.x, y: from.y - first.y }));
  return corners.length > piece.outline.length
    ? withCornerAdded(table, piece, corner, moved, newWallId)
    : reshaped(table, piece, corners);
}

function afterWallDrag(table: Table, old: Wall, dropped: Wall, corner: number): Table {
  // It belongs to whichever building it is now in.
  const wall = { ...dropped };
  delete wall.partOf;
  if (!isOpening(old)) return withDrawnWalls(table, [wall]);
  const solid = walledUp(table, old, newWallId);
  const place = {
    at: between(wall.from, wall.to, 1 / 2),
    reach: DROP_REACH,
    width: distance(wall.from, wall.to),
  };
  const cut = corner < 0 ? cutAt(solid, wall, place, newWallId) : undefined;
  // One that was in a wall stays there if it is dropped away from any.
  const wasInWall = solid.walls.length === table.walls.length;
  return cut ?? (corner < 0 && wasInWall ? table : withDrawnWalls(solid, [wall]));
}
