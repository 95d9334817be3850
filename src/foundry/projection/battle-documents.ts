import type { Journal } from "../../rules/journal/journal.ts";
import type { Words } from "../../view/language/words.ts";
import { type CombatSource, combatSource } from "./combat.ts";
import { layoutFor, paddedFrame } from "./frame.ts";
import { type RecordSource, recordSource } from "./record.ts";
import { ownSceneId, type SceneSource, sceneSource } from "./scene.ts";
import { type SceneBattle, titleOf } from "./scene-battle.ts";
import { type ActorSource, actorSource, folderId, actorGroupsOf } from "./actor.ts";

export interface FolderSource {
  readonly _id: string;
  readonly name: string;
  readonly type: "Actor";
}

export interface BattleDocuments {
  readonly folder: FolderSource;
  readonly actors: ActorSource[];
  readonly scene: SceneSource;
  readonly combat: CombatSource;
  readonly record: RecordSource;
}

export function folderSource(sceneBattle: SceneBattle): FolderSource {
  return { _id: folderId(sceneBattle.id), name: titleOf(sceneBattle), type: "Actor" };
}

/** Pairs a battle with the scene that the system generates for it. */
export function onOwnScene(id: string, { ruleset, battle }: Journal, words: Words): SceneBattle {
  return { id, sceneId: ownSceneId(id), ruleset, battle, words, frame: paddedFrame(layoutFor(battle.table)) };
}

/**
 * Returns all of a battle's documents, for a world or an Adventure. `id` is the record's, and the others derive
 * from it.
 */
export function battleDocuments(
  id: string,
  journal: Journal,
  words: Words,
  generation: number,
): BattleDocuments {
  const sceneBattle = onOwnScene(id, journal, words);
  return {
    folder: folderSource(sceneBattle),
    actors: actorGroupsOf(id, journal.battle).map((group) => actorSource(sceneBattle, group)),
    scene: sceneSource(sceneBattle, generation),
    combat: combatSource(sceneBattle),
    record: recordSource(sceneBattle, journal),
  };
}
