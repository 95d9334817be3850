/** The one roll of rule T1: a D6 that must reach a score. */
import { D6 } from "../dice/die.ts";
import { type Procedure, type Roll, roll } from "../dice/procedure.ts";

export function* rollsToScore(
  needs: number,
  details: Pick<Roll, "reason" | "figure" | "target" | "modifiers" | "count" | "keep" | "rerolls">,
): Procedure<boolean> {
  const read = (total: number): "hit" | "miss" => (total >= needs ? "hit" : "miss");
  return (yield* roll(D6, { ...details, rule: "T1", needs, read })) === "hit";
}

export function chanceToScore(needs: number): number {
  return D6.faces.filter((face) => face >= needs).length / D6.faces.length;
}
