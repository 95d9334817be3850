/** How a battle went, for its report. */
import type { Battle } from "../battle/battle.ts";
import type { SideId } from "../battle/figure.ts";
import { figureOf } from "../battle/forces.ts";
import { DICE } from "../dice/die.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import { type Procedure, roll } from "../dice/procedure.ts";
import { applyEvents } from "./draft.ts";
import { reversalOf } from "./events.ts";
import type { Journal } from "./journal.ts";

export interface Luck {
  readonly rolls: number;
  readonly made: number;
  /** The number of successes that the exact odds predict. */
  readonly expected: number;
}

/** The battle as each round left it. What was taken back is not counted. */
export function endsOfRounds(journal: Journal): Battle[] {
  const ends: Battle[] = [];
  const standing = [...journal.standing()].map(([, { events }]) => events);
  let battle = journal.battle;
  for (const events of standing) {
    for (const change of reversalOf(events)) {
      if (battle.round > 0) ends[battle.round - 1] ??= battle;
      battle = applyEvents(battle, [change]);
    }
  }
  return ends;
}

/** By side, over every roll that had a score to reach. */
export function luckIn(journal: Journal): Map<SideId, Luck> {
  const luck = new Map<SideId, Luck>();
  for (const event of [...journal.standing()].flatMap(([, { events }]) => events)) {
    if (event.type !== "rolled" || event.needs === undefined) continue;
    const { die, faces, modifiers, best, needs, total } = event;
    const side = event.figure === undefined ? event.side : figureOf(journal.battle, event.figure).side;
    if (side === undefined) continue;
    const again = (): Procedure<boolean> =>
      roll(DICE[die], {
        reason: "",
        count: faces.length,
        keep: best ? "best" : "sum",
        modifiers,
        read: (score) => score >= needs,
      });
    const { rolls = 0, made = 0, expected = 0 } = luck.get(side) ?? {};
    luck.set(side, {
      rolls: rolls + 1,
      made: made + Number(total >= needs),
      expected: expected + chanceOf(outcomesOf(again), (passed) => passed),
    });
  }
  return luck;
}
