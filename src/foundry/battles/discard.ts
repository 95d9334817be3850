import { combatId } from "../projection/combat.ts";
import { ownSceneId } from "../projection/scene.ts";
import { folderId, readActorFlag } from "../projection/actor.ts";

/**
 * Deletes the record first, so that the referee does not recreate the other documents. A scene that the GM made is
 * kept, with its actors.
 */
export async function discardBattle(id: string): Promise<void> {
  await game.journal.get(id)?.delete();
  await game.combats.get(combatId(id))?.delete();
  const scene = game.scenes.get(ownSceneId(id));
  if (!scene) return;
  await scene.delete();
  await discardActors(id);
}

export async function discardActors(id: string): Promise<void> {
  const actors = game.actors.filter((actor) => readActorFlag(actor)?.battle === id);
  await Actor.implementation.deleteDocuments(actors.map((actor) => actor.id));
  await game.folders.get(folderId(id))?.delete();
}
