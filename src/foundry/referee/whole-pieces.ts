/** Foundry's own tools change one Wall or Region at a time. What belongs together follows. */
import { group, least, sum } from "d3-array";
import { buildingRound, wallsRound } from "../../rules/geometry/buildings.ts";
import { JOINT } from "../../rules/geometry/openings.ts";
import { tableWith, tableWithout } from "../../rules/geometry/parts.ts";
import { centroid, distance, type Point, sideOfLine } from "../../rules/geometry/point.ts";
import { isClockwise, type Outline, sidesOf } from "../../rules/geometry/polygon.ts";
import { reshaped } from "../../rules/geometry/reshape.ts";
import { distanceToSegment } from "../../rules/geometry/segment.ts";
import type { Area, Table, Wall } from "../../rules/geometry/terrain.ts";
import { embeddedId } from "../projection/scene-battle.ts";

export function keptWhole(before: Table, after: Table): Table {
  const wholes = new Set([...before.areas, ...before.walls].map(({ partOf }) => partOf));
  const areas = new Map(after.areas.map((area) => [area.id, area]));
  const walls = new Map(after.walls.map((wall) => [wall.id, wall]));
  const moves = group(
    before.walls.flatMap((wall) => {
      const now = walls.get(wall.id) ?? wall;
      return (["from", "to"] as const)
        .filter((end) => distance(wall[end], now[end]) > 0)
        .map((end) => ({ wall, was: wall[end], now: now[end] }));
    }),
    ({ wall }) => wall.partOf,
  );
  let table = tableWithout(after, ...before.areas.flatMap(({ id }) => (areas.has(id) ? [] : id)));
  for (const area of before.areas.filter(({ id }) => wholes.has(id))) {
    const [now, moved] = [areas.get(area.id), moves.get(area.id)];
    if (!now) continue;
    if (moved) table = withJointsKept(table, now, moved);
    else if (now.outline === area.outline) continue;
    else if (now.outline.length === area.outline.length)
      table = reshaped(table, { ...now, outline: area.outline }, inOrderOf(area.outline, now.outline));
    // Nothing says which walls the new corners belong to, so a building keeps its shape.
    else if (now.roof) table = tableWith(table, [{ ...now, outline: area.outline }]);
  }
  return withNewPiecesJoined(before, table);
}

/** A building that is pasted or restored comes without its walls, and a wall without its building. */
function withNewPiecesJoined(before: Table, table: Table): Table {
  const known = new Set([...before.areas, ...before.walls].map(({ id }) => id));
  const joined = table.walls.flatMap((wall) => {
    const building = known.has(wall.id) ? undefined : buildingRound(table, wall);
    return building ? { ...wall, partOf: building.id } : [];
  });
  const built = table.areas.flatMap((area) => {
    let count = 0;
    const newId = (): string => embeddedId(JSON.stringify([area.id, count++]));
    return area.roof && !known.has(area.id) ? wallsRound(area, "stone", newId) : [];
  });
  return tableWith(table, [...joined, ...built]);
}

/** The walls and the corners of a building that met a moved end go with it. */
function withJointsKept(
  table: Table,
  building: Area,
  moves: readonly { wall: Wall; was: Point; now: Point }[],
): Table {
  const follow = (at: Point): Point => moves.find(({ was }) => distance(was, at) <= JOINT)?.now ?? at;
  const moved = new Set(moves.map(({ wall }) => wall.id));
  const others = table.walls.filter(({ id, partOf }) => partOf === building.id && !moved.has(id));
  // An end in the middle of a side, such as a door's, becomes a corner once it leaves that side.
  const outline = sidesOf(building.outline).flatMap(([a, b]) => {
    const isOnSide = (at: Point): boolean => distanceToSegment(at, a, b) <= JOINT;
    if (
      moves.every(
        ({ was, now }) => !isOnSide(was) || Math.abs(sideOfLine(a, b, now)) <= JOINT * distance(a, b),
      )
    )
      return [follow(a)];
    const joints = [...others, ...moves.map(({ wall }) => wall)]
      .filter(({ from, to }) => isOnSide(from) && isOnSide(to))
      .flatMap(({ from, to }) => [from, to])
      .filter((at) => isOnSide(at) && distance(at, b) > JOINT);
    return [a, ...joints]
      .sort((one, other) => distance(a, one) - distance(a, other))
      .filter((at, index, all) => index === 0 || distance(at, all[index - 1] ?? at) > JOINT)
      .map(follow);
  });
  return tableWith(table, [
    { ...building, outline },
    ...others.map((wall) => ({ ...wall, from: follow(wall.from), to: follow(wall.to) })),
  ]);
}

/** Foundry may list a region's corners from any one of them, and either way round. */
function inOrderOf(old: Outline, outline: Outline): Outline {
  const ring = isClockwise(old) === isClockwise(outline) ? outline : outline.toReversed();
  const [was, now] = [centroid(old), centroid(outline)];
  const startingAt = (first: number): Outline => [...ring.slice(first), ...ring.slice(0, first)];
  const misfit = (first: number): number =>
    sum(startingAt(first), ({ x, y }, index) =>
      distance({ x: x - now.x + was.x, y: y - now.y + was.y }, old[index] ?? was),
    );
  return startingAt(least(ring.keys(), misfit) ?? 0);
}
