import { deepEqual } from "fast-equals";
import { isNewerActor } from "../data/troop.ts";
import { actorData, ownershipData } from "../documents/create-data.ts";
import { projecting } from "../client/own-writes.ts";
import { clearTerrorFlag } from "../documents/terror-flag.ts";
import { troopFor } from "../documents/troop-for.ts";
import { folderSource } from "../projection/battle-documents.ts";
import { flagsOf, hasNewerFlag } from "../projection/flags.ts";
import type { SceneBattle } from "../projection/scene-battle.ts";
import {
  ACTOR_FLAG,
  actorFlagFor,
  actorSource,
  OWNERSHIP,
  readActorFlag,
  type ActorGroup,
  actorGroupsOf,
} from "../projection/actor.ts";
import { awaitsAdoption } from "./edits.ts";

export async function projectActors(sceneBattle: SceneBattle): Promise<void> {
  const missing: ActorGroup[] = [];
  const updates: Actor.UpdateData[] = [];
  for (const group of actorGroupsOf(sceneBattle.id, sceneBattle.battle)) {
    const actor = game.actors.get(group.actorId);
    if (!actor) missing.push(group);
    if (!actor || hasNewerFlag(ACTOR_FLAG, actor) || awaitsAdoption(sceneBattle.id, "actor", actor.id))
      continue;

    const [flag, wanted] = [readActorFlag(actor), actorFlagFor(sceneBattle, group)];
    if (deepEqual(flag, wanted) || isNewerActor(actor)) continue;
    if (flag?.troop !== wanted.troop && !deepEqual(troopFor(sceneBattle.ruleset, actor), group.troop))
      await rewrite(actor, sceneBattle, group);
    updates.push({
      _id: actor.id,
      flags: flagsOf(ACTOR_FLAG, wanted),
      ownership: ownershipChange(flag?.player, wanted.player),
    });
  }
  if (updates.length > 0) await Actor.implementation.updateDocuments(updates, projecting());
  if (missing.length > 0) await create(sceneBattle, missing);
}

/** Deletes the battle's actors that no figure uses. Call it after updating the tokens, which may refer to them. */
export async function deleteUnusedActors({ id, battle }: SceneBattle): Promise<void> {
  const used = new Set(actorGroupsOf(id, battle).map(({ actorId }) => actorId));
  const unused = game.actors.filter((actor) => readActorFlag(actor)?.battle === id && !used.has(actor.id));
  if (unused.length > 0)
    await Actor.implementation.deleteDocuments(
      unused.map((actor) => actor.id),
      projecting(),
    );
}

function ownershipChange(from: string | null | undefined, to: string | null): Actor.UpdateData["ownership"] {
  return ownershipData({ ...(from && { [from]: OWNERSHIP.none }), ...(to && { [to]: OWNERSHIP.owner }) });
}

async function rewrite(actor: Actor.Stored, sceneBattle: SceneBattle, group: ActorGroup): Promise<void> {
  const { name, img, system, items } = actorSource(sceneBattle, group);
  const carried = [...actor.items.keys()];
  await actor.update({ name, img, system }, projecting());
  if (carried.length > 0) await actor.deleteEmbeddedDocuments("Item", carried, projecting());
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items, { ...projecting(), keepId: true });
  await clearTerrorFlag(actor, sceneBattle.ruleset.id, projecting());
}

async function create(sceneBattle: SceneBattle, groups: readonly ActorGroup[]): Promise<void> {
  const folder = folderSource(sceneBattle);
  if (!game.folders.has(folder._id)) await Folder.implementation.create(folder, { keepId: true });
  const actors = groups.map((group) => actorData(actorSource(sceneBattle, group)));
  await Actor.implementation.createDocuments(actors, { ...projecting(), keepId: true });
}
