/** How a battle went, for its report. What was taken back is not counted. */
import type { Battle } from "../battle/battle.ts";
import { applyEvents } from "./draft.ts";
import { type BattleEvent, reversalOf } from "./events.ts";
import type { Journal } from "./journal.ts";

export interface Step {
  readonly event: BattleEvent;
  /** As the event left it. */
  readonly battle: Battle;
  /** The place of its entry in the journal. */
  readonly place: number;
}

/** Every event that stands, the latest first. */
export function* eventsBackward(journal: Journal): Generator<Step, undefined> {
  let { battle } = journal;
  for (const [place, { events }] of journal.standing())
    for (const event of events.toReversed()) {
      yield { event, battle, place };
      battle = applyEvents(battle, reversalOf([event]));
    }
}

/** The battle as each round left it. */
export function endsOfRounds(journal: Journal): Battle[] {
  const ends: Battle[] = [];
  for (const { battle } of eventsBackward(journal)) if (battle.round > 0) ends[battle.round - 1] ??= battle;
  return ends;
}
