import type { FigureId } from "../../rules/battle/figure.ts";
import { ROLLED_AGAIN } from "../../rules/dice/procedure.ts";
import { type Line, meaningOf, type Meanings } from "../meanings.ts";

export interface Shot {
  readonly figure: FigureId;
  readonly target: FigureId;
  /** What came of it for the target. A shot that strikes someone in the way has missed. */
  result: "missed" | "hit" | "felled";
}

/** The shots among some lines. Each is judged by its roll and what follows, since a hit may yet be stopped, or a miss raised. */
export function shotsIn(meanings: Meanings, lines: readonly Line[]): Shot[] {
  const shots: Shot[] = [];
  let shot: Shot | undefined;
  for (const line of lines) {
    const { figure, target } = line;
    const meaning = meaningOf(meanings, line);
    if (meaning.part) shot = undefined;
    if (line.type === "rolled" && line.outcome === ROLLED_AGAIN) continue;
    if (meaning.shot && figure !== undefined && target !== undefined)
      shots.push((shot = { figure, target, result: "hit" }));
    if (!shot || shot.result === "felled") continue;

    if (meaning.weight === "loss" && figure === shot.target) shot.result = "felled";
    else if (meaning.afterHit && [figure, target].includes(shot.target)) shot.result = "hit";
    else if (meaning.failure && !meaning.afterHit) shot.result = "missed";
  }
  return shots;
}
