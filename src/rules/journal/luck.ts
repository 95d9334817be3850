/** Each side's dice against the exact odds. */
import type { SideId } from "../battle/figure.ts";
import { figureOf } from "../battle/forces.ts";
import { DICE } from "../dice/die.ts";
import { chanceOf, outcomesOf } from "../dice/odds.ts";
import { type Procedure, type Roll, roll, ROLLED_AGAIN, totalOf, worstFaceOf } from "../dice/procedure.ts";
import type { Rolled } from "./events.ts";
import type { Journal } from "./journal.ts";
import { eventsBackward } from "./story.ts";

export interface Luck {
  readonly rolls: number;
  readonly made: number;
  /** The number of successes that the exact odds predict. */
  readonly expected: number;
}

/** A roll with its re-roll, if it had one. */
interface Attempt {
  readonly side: SideId;
  readonly first: Rolled;
  readonly total: number;
  readonly needs: number;
  readonly keep: NonNullable<Roll["keep"]>;
}

/** By side, over every roll that had a score to reach. */
export function luckIn(journal: Journal): Map<SideId, Luck> {
  const attempts = attemptsIn(journal);
  const seen = rerollsSeenIn(attempts);
  const luck = new Map<SideId, Luck>();
  for (const { side, first, total, needs, keep } of attempts) {
    const { die, reason, faces, modifiers, rerolls = seen.get(kindOf(first)) ?? 0 } = first;
    const again = (): Procedure<boolean> =>
      roll(DICE[die], {
        reason,
        count: faces.length,
        keep,
        modifiers,
        rerolls,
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

function attemptsIn(journal: Journal): Attempt[] {
  const attempts: Attempt[] = [];
  let later: Rolled | undefined;
  for (const { event, battle } of eventsBackward(journal)) {
    if (event.type !== "rolled") continue;
    const isRolledAgain = event.outcome === ROLLED_AGAIN;
    const last = isRolledAgain ? later : event;
    later = event;
    const table = journal.ruleset.scoreOnTable?.(event.reason, battle.tables);
    const needs = table?.needs ?? event.needs;
    const side = event.figure === undefined ? event.side : figureOf(battle, event.figure).side;
    if (!last || needs === undefined || side === undefined) continue;
    // Its re-roll was met first, and taken for an attempt of its own.
    if (isRolledAgain) attempts.pop();
    const keep = table?.keep ?? (event.best ? "best" : "sum");
    attempts.push({ side, first: event, total: last.total, needs, keep });
  }
  return attempts;
}

/** Not every stored roll says what it could roll again. Then the best result that was, under the same rules, stands in. */
function rerollsSeenIn(attempts: readonly Attempt[]): Map<string, number> {
  const seen = new Map<string, number>();
  for (const { first, keep } of attempts) {
    if (first.outcome !== ROLLED_AGAIN || first.rerolls !== undefined) continue;
    const worstFace = worstFaceOf(DICE[first.die], keep);
    const worst = totalOf(
      { keep, modifiers: first.modifiers },
      first.faces.map(() => worstFace),
    );
    seen.set(kindOf(first), Math.max(seen.get(kindOf(first)) ?? 0, Math.abs(first.total - worst) + 1));
  }
  return seen;
}

function kindOf({ reason, modifiers }: Rolled): string {
  return [reason, ...modifiers.flatMap(({ name }) => name ?? [])].join();
}
