import { stableId } from "../data/ids.ts";
import { standingWalls } from "../../rules/geometry/terrain.ts";
import { type Layout, layoutFor, PADDING } from "./frame.ts";
import { type RegionSource, regionSource } from "./region.ts";
import { type SceneBattle, titleOf } from "./scene-battle.ts";
import { type TokenSource, tokenSources } from "./token.ts";
import { type WallSource, wallSource } from "./wall.ts";

interface Background {
  readonly src: string | null;
}

/** In v14 the picture belongs to a Level of the scene, and fog has modes. */
type Scenery =
  | {
      readonly background: Background;
      readonly backgroundColor: string;
      readonly fog: { exploration: boolean };
    }
  | {
      readonly levels: { _id: string; name: string; background: Background & { color: string } }[];
      readonly fog: { mode: number };
    };

export type SceneSource = Layout &
  Scenery & {
    readonly _id: string;
    readonly name: string;
    readonly active: boolean;
    readonly padding: number;
    readonly tokenVision: boolean;
    readonly tokens: TokenSource[];
    readonly walls: WallSource[];
    readonly regions: RegionSource[];
  };

const DEFAULT_LEVEL = "defaultLevel0000";
const NO_FOG = 0;
const FLOOR = "#221c16";

export function ownSceneId(battleId: string): string {
  return stableId(battleId, "scene");
}

/** Vision and fog are off, so that players see the whole table. */
export function sceneSource(sceneBattle: SceneBattle, generation: number): SceneSource {
  const { sceneId, battle, frame } = sceneBattle;
  const name = titleOf(sceneBattle);
  const src = battle.picture?.source ?? null;
  const scenery: Scenery =
    generation < 14
      ? { background: { src }, backgroundColor: FLOOR, fog: { exploration: false } }
      : { levels: [{ _id: DEFAULT_LEVEL, name, background: { src, color: FLOOR } }], fog: { mode: NO_FOG } };
  return {
    _id: sceneId,
    name,
    active: false,
    padding: PADDING,
    tokenVision: false,
    ...layoutFor(battle.table),
    ...scenery,
    tokens: tokenSources(sceneBattle),
    walls: standingWalls(battle.table).map((wall) => wallSource(frame, wall)),
    regions: battle.table.areas.map((area) => regionSource(sceneBattle, area)),
  };
}
