import type { Journal } from "../../rules/battle/journal.ts";
import type { Words } from "../../view/words.ts";
import { type CombatSource, combatSource } from "./combat.ts";
import { frameOf, layoutFor } from "./frame.ts";
import { type RecordSource, recordSource } from "./record.ts";
import { ownSceneId, type SceneSource, sceneSource } from "./scene.ts";
import { type Staging, titleOf } from "./staging.ts";
import { type ActorSource, actorSource, folderId, troupesOf } from "./troupe.ts";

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

export function folderSource(staging: Staging): FolderSource {
  return { _id: folderId(staging.id), name: titleOf(staging), type: "Actor" };
}

/** A battle on a scene of its own making. */
export function ownStaging(id: string, { ruleset, battle }: Journal, words: Words): Staging {
  return { id, sceneId: ownSceneId(id), ruleset, battle, words, frame: frameOf(layoutFor(battle.table)) };
}

/** Every document of a battle, for a world or for an Adventure. `id` is a document id, and all others follow from it. */
export function battleDocuments(
  id: string,
  journal: Journal,
  words: Words,
  generation: number,
): BattleDocuments {
  const staging = ownStaging(id, journal, words);
  return {
    folder: folderSource(staging),
    actors: troupesOf(id, journal.battle).map((troupe) => actorSource(staging, troupe)),
    scene: sceneSource(staging, generation),
    combat: combatSource(staging),
    record: recordSource(staging, journal.start, journal.entries),
  };
}
