/** The set-ups that a GM has kept, to be played again. */
import { z } from "zod";
import type { Battle } from "../rules/battle/battle.ts";
import { applyEvents } from "../rules/journal/draft.ts";
import { reversalOf } from "../rules/journal/events.ts";
import type { Journal } from "../rules/journal/journal.ts";
import { readJournal } from "./battles/journal.ts";
import { battleFormat } from "./battles/versions.ts";
import type { GameList } from "./game-list.ts";
import { packPhotos, unpackPhotos } from "./photos.ts";

export interface OwnScenario {
  readonly id: string;
  readonly battle: Battle;
}

/** Each is stored as its battle with an `id` added, which a reader of battles passes over. */
const STORED = battleFormat(
  "scenarios",
  z.object({ battles: z.array(z.looseObject({ id: z.string().optional() })).readonly() }),
);

/** A scenario that was stored without an id gets one from its place, and keeps that from the next write on. */
export function readOwnScenarios(games: GameList, stored: unknown): OwnScenario[] {
  if (stored === undefined) return [];
  return STORED.read(unpackPhotos(stored)).battles.map(({ id, ...start }, place) => ({
    id: id ?? `scenario${place + 1}`,
    battle: readJournal(games, start, []).start,
  }));
}

export function writeOwnScenarios(scenarios: readonly OwnScenario[]): object {
  return packPhotos(STORED.stamp({ battles: scenarios.map(({ id, battle }) => ({ id, ...battle })) }));
}

/** Once a battle has begun, even if that was taken back, the computer's part in it belongs to that playing. */
export function hasBegun({ entries }: Journal): boolean {
  return entries.some(({ command }) => command.type === "begin");
}

/**
 * The table as it stood when the battle began, or stands now if it has not, with no squad given to a player.
 * With `keepsComputer`, the computer has the squads that it has now.
 */
export function setUpOf(journal: Journal, keepsComputer = !hasBegun(journal)): Battle {
  const now = new Map(journal.battle.squads.map((squad) => [squad.id, squad]));
  let battle = journal.battle;
  for (const [, { events }] of journal.standing()) {
    if (battle.stage === "setUp") break;
    battle = applyEvents(battle, reversalOf(events));
  }
  return {
    ...battle,
    name: journal.battle.name,
    meeting: null,
    squads: battle.squads.map((squad) => {
      const { computer = false, level = "normal" } = (keepsComputer ? now.get(squad.id) : undefined) ?? {};
      return { ...squad, player: null, computer, level };
    }),
  };
}
