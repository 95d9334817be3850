import { readJournal } from "../../formats/battles/journal.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Entry, Journal } from "../../rules/battle/journal.ts";
import { words } from "../language.ts";
import { ownStaging } from "../projection/battle-documents.ts";
import { recordSource } from "../projection/record.ts";
import { sceneSource } from "../projection/scene.ts";
import type { Staging } from "../projection/staging.ts";
import { projectActors } from "../referee/project-actors.ts";
import { projectCombat } from "../referee/project.ts";
import { sceneData } from "./create-data.ts";
import { projecting } from "./own-writes.ts";
import { findSeat, type FoundrySeat } from "./seats.ts";

/** Any GM's tab may open a battle. The record comes last, so the referee never meets one that is half built. */
export async function openBattle(start: Battle, entries: readonly Entry[] = []): Promise<FoundrySeat> {
  if (!game.user.isGM) throw new Error(words().text("refusal.gmOnly"));
  const journal = readJournal(start, entries);
  const staging = ownStaging(foundry.utils.randomID(), journal, words());
  await buildScene(staging);
  const seat = await keepRecord(staging, journal);
  await showBattle(seat.id);
  await seat.scene?.activate();
  return seat;
}

/** A deleted scene is built again from the journal. */
export async function showBattle(id: string): Promise<void> {
  const seat = findSeat(id);
  if (seat && !seat.scene && game.user.isGM) {
    await buildScene({ ...ownStaging(id, seat.journal, words()), sceneId: seat.sceneId });
  }
  await seat?.scene?.view();
}

export async function keepRecord(staging: Staging, { start, entries }: Journal): Promise<FoundrySeat> {
  await JournalEntry.implementation.create(recordSource(staging, start, entries), {
    ...projecting(),
    keepId: true,
  });
  const seat = findSeat(staging.id);
  if (!seat) throw new Error(words().text("refusal.notStored"));
  return seat;
}

async function buildScene(staging: Staging): Promise<void> {
  await projectActors(staging);
  const scene = sceneData(sceneSource(staging, game.release.generation));
  await Scene.implementation.create(scene, { ...projecting(), keepId: true });
  await projectCombat(staging);
}
