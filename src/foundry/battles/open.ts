import { readJournal } from "../../formats/battles/journal.ts";
import { GAMES } from "../../games/index.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Entry, Journal } from "../../rules/journal/journal.ts";
import { activateScene, viewScene } from "../documents/view-scene.ts";
import { words } from "../client/language.ts";
import { onOwnScene } from "../projection/battle-documents.ts";
import { recordSource } from "../projection/record.ts";
import { sceneSource } from "../projection/scene.ts";
import type { SceneBattle } from "../projection/scene-battle.ts";
import { projectActors } from "../referee/project-actors.ts";
import { projectCombat } from "../referee/project.ts";
import { sceneData } from "../documents/create-data.ts";
import { projecting } from "../client/own-writes.ts";
import { findSeat, type FoundrySeat } from "../documents/seats.ts";

/** Any GM's tab may add a battle. The record is created last, so the referee never sees an incomplete battle. */
export async function createBattle(
  start: Battle,
  entries: readonly Entry[] = [],
  created?: number,
): Promise<FoundrySeat> {
  if (!game.user.isGM) throw new Error(words().text("refusal.gmOnly"));
  const journal = readJournal(GAMES, start, entries);
  const sceneBattle = onOwnScene(foundry.utils.randomID(), journal, words());
  await buildScene(sceneBattle);
  return createRecord(sceneBattle, journal, created);
}

export async function openBattle(start: Battle, entries?: readonly Entry[]): Promise<FoundrySeat> {
  const seat = await createBattle(start, entries);
  await activateBattle(seat.id);
  return seat;
}

export async function activateBattle(id: string): Promise<void> {
  const scene = findSeat(id)?.scene;
  if (scene) await activateScene(scene);
}

/** Views a battle's scene. If it has been deleted, a GM rebuilds it from the journal. */
export async function showBattle(id: string): Promise<void> {
  const seat = findSeat(id);
  if (seat && !seat.scene && game.user.isGM) {
    await buildScene({ ...onOwnScene(id, seat.journal, words()), sceneId: seat.sceneId });
  }
  if (seat?.scene) await viewScene(seat.scene);
}

export async function createRecord(
  sceneBattle: SceneBattle,
  journal: Journal,
  created?: number,
): Promise<FoundrySeat> {
  await JournalEntry.implementation.create(recordSource(sceneBattle, journal, created), {
    ...projecting(),
    keepId: true,
  });
  const seat = findSeat(sceneBattle.id);
  if (!seat) throw new Error(words().text("refusal.notStored"));
  return seat;
}

async function buildScene(sceneBattle: SceneBattle): Promise<void> {
  await projectActors(sceneBattle);
  const scene = sceneData(sceneSource(sceneBattle, game.release.generation));
  await Scene.implementation.create(scene, { ...projecting(), keepId: true });
  await projectCombat(sceneBattle);
}
