/** Calls the hooks that docs/api.md describes. */
import { deepEqual } from "fast-equals";
import type { Battle } from "../../rules/battle/battle.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import type { Journal } from "../../rules/journal/journal.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { allSeats, type FoundrySeat } from "../documents/seats.ts";
import { readBattle, readEntry, readFigure } from "./readings.ts";

const lastSeen = new WeakMap<Journal, { entries: number; battle: Battle }>();

/** Entries that exist when this tab first sees a battle fire no hooks, so a reload repeats nothing. */
export function callPublicHooks(): void {
  for (const seat of allSeats()) {
    const { entries, battle } = seat.journal;
    const last = lastSeen.get(seat.journal);
    lastSeen.set(seat.journal, { entries: entries.length, battle });
    if (!last || last.entries === entries.length) continue;
    for (const entry of entries.slice(last.entries))
      Hooks.callAll("scaramuccia.entry", readEntry(seat, entry));
    callChangeHooks(seat, last.battle);
  }
}

function callChangeHooks(seat: FoundrySeat, before: Battle): void {
  const { battle, ruleset } = seat.journal;
  for (const figure of battle.figures) {
    const reading = deepEqual(figure, findFigure(before, figure.id)) ? undefined : readFigure(seat, figure);
    if (reading) Hooks.callAll("scaramuccia.figure", reading);
  }
  if (!deepEqual(turnStateOf(ruleset, before), turnStateOf(ruleset, battle)))
    Hooks.callAll("scaramuccia.turn", readBattle(seat));
}

function turnStateOf(ruleset: Ruleset, battle: Battle): unknown[] {
  const due = battle.stage === "playing" ? ruleset.due(battle) : undefined;
  return [battle.stage, battle.round, due?.sides, due?.title.key];
}
