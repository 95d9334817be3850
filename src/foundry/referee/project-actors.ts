import { deepEqual } from "fast-equals";
import { isNewerActor } from "../data/troop.ts";
import { actorData, ownershipData } from "../documents/create-data.ts";
import { projecting } from "../documents/own-writes.ts";
import { troopFor } from "../documents/troop-for.ts";
import { folderSource } from "../projection/battle-documents.ts";
import { flagsOf, hasNewerFlag } from "../projection/flags.ts";
import type { Staging } from "../projection/staging.ts";
import {
  ACTOR_FLAG,
  actorFlagFor,
  actorSource,
  OWNERSHIP,
  readActorFlag,
  type Troupe,
  troupesOf,
} from "../projection/troupe.ts";
import { awaitsAdoption } from "./edits.ts";

export async function projectActors(staging: Staging): Promise<void> {
  const missing: Troupe[] = [];
  const updates: Actor.UpdateData[] = [];
  for (const troupe of troupesOf(staging.id, staging.battle)) {
    const actor = game.actors.get(troupe.actorId);
    if (!actor) missing.push(troupe);
    if (!actor || hasNewerFlag(ACTOR_FLAG, actor) || awaitsAdoption(staging.id, "troupe", actor.id)) continue;

    const [flag, wanted] = [readActorFlag(actor), actorFlagFor(staging, troupe)];
    if (deepEqual(flag, wanted) || isNewerActor(actor)) continue;
    if (flag?.troop !== wanted.troop && !deepEqual(troopFor(staging.ruleset, actor), troupe.troop))
      await rewrite(actor, staging, troupe);
    updates.push({
      _id: actor.id,
      flags: flagsOf(ACTOR_FLAG, wanted),
      ownership: handedOver(flag?.player, wanted.player),
    });
  }
  if (updates.length > 0) await Actor.implementation.updateDocuments(updates, projecting());
  if (missing.length > 0) await create(staging, missing);
}

/** Deletes the battle's actors that no figure uses any more. It comes after the tokens have let go of them. */
export async function dismissActors({ id, battle }: Staging): Promise<void> {
  const used = new Set(troupesOf(id, battle).map(({ actorId }) => actorId));
  const idle = game.actors.filter((actor) => readActorFlag(actor)?.battle === id && !used.has(actor.id));
  if (idle.length > 0)
    await Actor.implementation.deleteDocuments(
      idle.map((actor) => actor.id),
      projecting(),
    );
}

function handedOver(from: string | null | undefined, to: string | null): Actor.UpdateData["ownership"] {
  return ownershipData({ ...(from && { [from]: OWNERSHIP.none }), ...(to && { [to]: OWNERSHIP.owner }) });
}

async function rewrite(actor: Actor.Stored, staging: Staging, troupe: Troupe): Promise<void> {
  const { name, img, system, items } = actorSource(staging, troupe);
  const carried = [...actor.items.keys()];
  await actor.update({ name, img, system }, projecting());
  if (carried.length > 0) await actor.deleteEmbeddedDocuments("Item", carried, projecting());
  if (items.length > 0) await actor.createEmbeddedDocuments("Item", items, { ...projecting(), keepId: true });
}

async function create(staging: Staging, troupes: readonly Troupe[]): Promise<void> {
  const folder = folderSource(staging);
  if (!game.folders.has(folder._id)) await Folder.implementation.create(folder, { keepId: true });
  const actors = troupes.map((troupe) => actorData(actorSource(staging, troupe)));
  await Actor.implementation.createDocuments(actors, { ...projecting(), keepId: true });
}
