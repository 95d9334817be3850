/** A piece of terrain that an event changes, and what becomes of those who stood there. */
import { deepEqual } from "fast-equals";
import { isOnTable } from "../battle/figure.ts";
import { enemiesInContact } from "../battle/forces.ts";
import { secrecyOf } from "../battle/knowledge.ts";
import type { Play } from "../commands/play.ts";
import { withDoorState, withoutDoor } from "../doors/door.ts";
import type { Base } from "../geometry/base.ts";
import { Crowd, freeGroundNear } from "../geometry/formation.ts";
import { isOpening } from "../geometry/openings.ts";
import { type Piece, tableWithout } from "../geometry/parts.ts";
import { hasRoom, isInSameGround } from "../geometry/passage.ts";
import type { Cm, Point } from "../geometry/point.ts";
import { areaSchema, type Table, type Wall, type WallKind, wallSchema } from "../geometry/terrain.ts";
import { standingThings } from "../things/obstacles.ts";
import type { EventEffect } from "./scenario-event.ts";

type TerrainEffect = Extract<EventEffect, { kind: "terrain" }>;

/** Sight and jumps go by a wall's height, so it must suit the wall's new kind. */
const HEIGHTS: Readonly<Record<"low" | "tall", Cm>> = { low: 2, tall: 8 };

/** Returns false if nothing changes: the piece is missing, is like that already, or cannot become that. */
export function changeTerrain(play: Play, effect: TerrainEffect): boolean {
  const before = play.battle.table;
  const table = changed(before, effect);
  if (deepEqual(table, before)) return false;
  play.replaceBattle({ ...play.battle, table });
  play.tell("terrainChanges");
  clearGround(play, before);
  return true;
}

function changed(table: Table, { piece, rest = [], becomes }: TerrainEffect): Table {
  if (becomes === "removed") return tableWithout(table, piece, ...rest);
  const { areas, walls } = table;
  const others = new Set(rest);
  const isOther = (each: Piece): boolean =>
    each.id !== piece && !(others.has(each.id) && "from" in each && !isOpening(each));
  const ground = areaSchema.shape.ground.safeParse(becomes).data;
  if (ground) return { ...table, areas: areas.map((area) => (isOther(area) ? area : { ...area, ground })) };
  const door = wallSchema.shape.door.safeParse(becomes).data;
  if (door)
    return { ...table, walls: walls.map((wall) => (isOther(wall) ? wall : withDoorState(wall, door))) };
  const kind = wallSchema.shape.kind.parse(becomes);
  return { ...table, walls: walls.map((wall) => (isOther(wall) ? wall : rebuilt(wall, kind))) };
}

function rebuilt(wall: Wall, kind: WallKind): Wall {
  if (kind === wall.kind) return wall;
  if (wall.door && (kind === "tall" || kind === "doorway"))
    return withDoorState(wall, kind === "tall" ? "shut" : "open");
  if (wall.door) return rebuilt(withoutDoor(wall), kind);
  if (kind === "low") return { ...wall, kind, height: Math.min(wall.height, HEIGHTS.low) };
  return { ...wall, kind, height: wall.kind === "low" ? Math.max(wall.height, HEIGHTS.tall) : wall.height };
}

/** Whatever can no longer stand where it is goes, unhurt, to the nearest free ground. */
function clearGround(play: Play, before: Table): void {
  const { table, figures } = play.battle;
  const isCaught = (base: Base): boolean => hasRoom(before, base, []) && !hasRoom(table, base, []);
  const standing = {
    figures: figures.filter(isOnTable),
    things: standingThings(play.battle),
  };
  const crowd = new Crowd([...standing.figures, ...standing.things].filter((base) => !isCaught(base)));
  const refugeOf = (base: Base, suits?: (at: Point) => boolean): Point => {
    const walked = freeGroundNear(
      table,
      base,
      crowd,
      (at) => isInSameGround(table, base.at, at) && suits?.(at) !== false,
    );
    // Only when it has nowhere to walk to does it go through a wall.
    const at = walked === base.at ? freeGroundNear(table, base, crowd, suits) : walked;
    crowd.add({ ...base, at });
    return at;
  };
  for (const figure of standing.figures.filter(isCaught)) {
    play.put(
      figure.id,
      refugeOf(figure, (at) => enemiesInContact(play.battle, figure, at).length === 0),
    );
    play.tell("givesWay", { figure: figure.id, ...secrecyOf(figure) });
  }
  for (const thing of standing.things.filter(isCaught))
    play.setItem("things", { ...thing, at: refugeOf(thing) });
}
