/** Casts the projection's plain numbers to the branded constants that Foundry's types require. */
import type { Layout } from "../projection/frame.ts";
import type { SceneSource } from "../projection/scene.ts";

import type { ActorSource } from "../projection/actor.ts";
import type { WallSource } from "../projection/wall.ts";

export function wallData(source: WallSource): WallDocument.CreateData & { _id: string } {
  return source as WallSource & {
    move?: CONST.WALL_MOVEMENT_TYPES;
    sight?: CONST.WALL_SENSE_TYPES;
    door?: CONST.WALL_DOOR_TYPES;
    ds?: CONST.WALL_DOOR_STATES;
  };
}

export function actorData(source: ActorSource): Actor.CreateData {
  return { ...source, ownership: ownershipData(source.ownership) };
}

export function ownershipData(
  levels: Record<string, number>,
): Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS> {
  return levels as Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS>;
}

export function layoutData(layout: Layout): Layout & { grid: { type: CONST.GRID_TYPES } } {
  const { width, height, grid } = layout;
  return { width, height, grid: { ...grid, type: grid.type as CONST.GRID_TYPES } };
}

export function sceneData(source: SceneSource): Scene.CreateData {
  // The v13 types lack v14's fog modes.
  const fog: object = source.fog;
  return {
    ...source,
    fog,
    ...layoutData(source),

    walls: source.walls.map(wallData),
  };
}
