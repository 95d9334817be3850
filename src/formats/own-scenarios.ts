/** The set-ups that a GM has kept, to be played again. */
import { z } from "zod";
import type { Battle } from "../rules/battle/battle.ts";
import { applyEvents } from "../rules/journal/draft.ts";
import { reversalOf } from "../rules/journal/events.ts";
import type { Journal } from "../rules/journal/journal.ts";
import { readJournal } from "./battles/journal.ts";
import { battleFormat } from "./battles/versions.ts";
import type { GameList } from "./game-list.ts";

const STORED = battleFormat("scenarios", z.object({ battles: z.array(z.unknown()).readonly() }));

export function readOwnScenarios(games: GameList, stored: unknown): Battle[] {
  return stored === undefined
    ? []
    : STORED.read(stored).battles.map((start) => readJournal(games, start, []).start);
}

export function writeOwnScenarios(battles: readonly Battle[]): object {
  return STORED.stamp({ battles });
}

/** The table as it stood when the battle began, or stands now if it has not, with no squad given to a player. */
export function setUpOf(journal: Journal): Battle {
  let battle = journal.battle;
  for (const [, { events }] of journal.standing()) {
    if (battle.stage === "setUp") break;
    battle = applyEvents(battle, reversalOf(events));
  }
  return { ...battle, meeting: null, squads: battle.squads.map((squad) => ({ ...squad, player: null })) };
}
