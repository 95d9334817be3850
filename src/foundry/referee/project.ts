/** Updates documents to match a battle. Only differences are written, so it is safe to run at any time. */
import { standingWalls } from "../../rules/geometry/terrain.ts";
import type { Entry } from "../../rules/journal/journal.ts";
import { layoutData, wallData } from "../documents/create-data.ts";
import { projecting } from "../client/own-writes.ts";
import { frameOn, layoutOn, levelOf, pictureOn, setPicture } from "../documents/scene.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { words } from "../client/language.ts";
import { combatSource, STORED_COMBAT } from "../projection/combat.ts";
import { changesTo, difference } from "../projection/difference.ts";
import { layoutFor, layoutOver } from "../projection/frame.ts";
import { isOurRegion, REGION_FLAG, regionSource } from "../projection/region.ts";
import { ownSceneId } from "../projection/scene.ts";
import { embeddedId, type SceneBattle } from "../projection/scene-battle.ts";
import { figureIdOf, TOKEN_FLAG, tokenSources } from "../projection/token.ts";
import { isOurWall, WALL_FLAG, wallSource } from "../projection/wall.ts";
import { waypointsOf } from "../projection/waypoints.ts";
import { awaitsAdoption } from "./edits.ts";
import { deleteUnusedActors, projectActors } from "./project-actors.ts";

export async function project({
  id,
  sceneId,
  scene,
  journal: { ruleset, battle, entries },
}: FoundrySeat): Promise<void> {
  if (!scene) return;
  await projectOnto(
    scene,
    { id, sceneId, ruleset, battle, frame: frameOn(scene), words: words() },
    entries.at(-1),
  );
}

/** Tokens move along the paths recorded in the `latest` entry. */
export async function projectOnto(scene: Scene.Stored, given: SceneBattle, latest?: Entry): Promise<void> {
  await projectScene(scene, given);
  const sceneBattle = { ...given, frame: frameOn(scene) };
  await projectActors(sceneBattle);
  await projectTokens(scene, sceneBattle, latest);
  await projectCombat(sceneBattle);
  await projectWalls(scene, sceneBattle);
  await projectRegions(scene, sceneBattle);
  await deleteUnusedActors(sceneBattle);
}

export async function projectCombat(sceneBattle: SceneBattle): Promise<void> {
  const wanted = combatSource(sceneBattle);
  const combat = game.combats.get(wanted._id);
  if (STORED_COMBAT.isNewer(combat?._source.system)) return;
  const changes = combat && difference(combat._source, wanted);
  if (!combat)
    await Combat.implementation.create({ ...wanted, active: true }, { ...projecting(), keepId: true });
  // Foundry's tracker throws when it renders the update of a combat that it is not showing.
  else if (changes) await combat.update(changes, { ...projecting(), render: false });
}

async function projectScene(
  scene: Scene.Stored,
  { id, battle: { table, picture } }: SceneBattle,
): Promise<void> {
  const layout = scene.id === ownSceneId(id) ? layoutFor(table) : layoutOver(table, layoutOn(scene));
  if (difference(layoutOn(scene), layout)) await scene.update(layoutData(layout), projecting());
  if (pictureOn(scene)?.source !== picture?.source && !awaitsAdoption(id, "picture", scene.id)) {
    await setPicture(scene, picture?.source ?? null, projecting());
  }
}

async function projectTokens(scene: Scene.Stored, sceneBattle: SceneBattle, latest?: Entry): Promise<void> {
  const wanted = tokenSources(sceneBattle);
  const { create, update, remove } = changesTo(scene.tokens, wanted, {
    flag: TOKEN_FLAG,
    isOurs: (token) => figureIdOf(token) !== undefined,
    hasPendingEdit: (id) => awaitsAdoption(sceneBattle.id, "deletedToken", id),
  });
  if (create.length > 0) {
    const level = levelOf(scene)?.id;
    const tokens = create.map((token) => ({ ...token, ...(level !== undefined && { level }) }));
    await scene.createEmbeddedDocuments("Token", tokens, { ...projecting(), keepId: true });
  }
  if (update.length > 0) {
    // The rules have already checked the path. v13 reads these options per token, and v14 per operation.
    const moveOptions = {
      constrainOptions: { ignoreWalls: true, ignoreCost: true },
      autoRotate: false,
      showRuler: false,
    };
    const moved = new Set(
      update
        .filter((token) => ["x", "y", "elevation", "width"].some((field) => field in token))
        .map(({ _id }) => _id),
    );
    const movements = wanted
      .filter(({ _id }) => moved.has(_id))
      .map((token) => {
        const { _id, elevation, width, height } = token;
        const waypoints = waypointsOf(latest, sceneBattle.frame, token).map((at) => ({
          ...at,
          elevation,
          width,
          height,
        }));
        return [_id, { ...moveOptions, waypoints }] as const;
      });
    // Without `pan: false`, Foundry pans to a moved token for every user who controls it.
    const operation = {
      ...projecting(),
      ...moveOptions,
      movement: Object.fromEntries(movements),
      pan: false,
    };
    await scene.updateEmbeddedDocuments("Token", update, operation);
  }
  if (remove.length > 0) await scene.deleteEmbeddedDocuments("Token", remove, projecting());
}

async function projectWalls(scene: Scene.Stored, { id, battle, frame }: SceneBattle): Promise<void> {
  const wanted = standingWalls(battle.table).map((wall) =>
    wallSource(frame, wall, scene.walls.get(embeddedId(wall.id))),
  );
  const { create, update, remove } = changesTo(scene.walls, wanted.map(wallData), {
    flag: WALL_FLAG,
    isOurs: isOurWall,
    hasPendingEdit: (wall) => awaitsAdoption(id, "terrain", wall),
  });
  if (create.length > 0)
    await scene.createEmbeddedDocuments("Wall", create, { ...projecting(), keepId: true });
  if (update.length > 0) await scene.updateEmbeddedDocuments("Wall", update, projecting());
  if (remove.length > 0) await scene.deleteEmbeddedDocuments("Wall", remove, projecting());
}

async function projectRegions(scene: Scene.Stored, sceneBattle: SceneBattle): Promise<void> {
  const wanted = sceneBattle.battle.table.areas.map((area) => regionSource(sceneBattle, area));
  const { create, update, remove } = changesTo(scene.regions, wanted, {
    flag: REGION_FLAG,
    isOurs: isOurRegion,
    hasPendingEdit: (region) => awaitsAdoption(sceneBattle.id, "terrain", region),
  });
  if (create.length > 0)
    await scene.createEmbeddedDocuments("Region", create, { ...projecting(), keepId: true });
  if (update.length > 0)
    await RegionDocument.implementation.updateDocuments(update, { ...projecting(), parent: scene });
  if (remove.length > 0) await scene.deleteEmbeddedDocuments("Region", remove, projecting());
}
