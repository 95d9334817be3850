import { distributionOf } from "./distribution.ts";
import { sumOf } from "./modifier.ts";
import type { FinalTotal, Procedure, Reading, Request } from "./procedure.ts";

export interface Outcome<T> {
  readonly result: T;
  readonly chance: number;
}

/**
 * Every way that a procedure can end, with its exact chance. Players are taken to choose as suggested. The work
 * multiplies with each roll, so a rule with any number of them is written as steps: see `steps.ts`.
 */
export function outcomesOf<T>(start: () => Procedure<T>): Outcome<T>[] {
  const outcomes: Outcome<T>[] = [];
  const waiting: Outcome<readonly (FinalTotal | string)[]>[] = [{ result: [], chance: 1 }];

  // A generator cannot be copied, so each branch runs the procedure again on the answers that lead to it.
  for (let branch = waiting.pop(); branch; branch = waiting.pop()) {
    const procedure = start();
    const answers = [...branch.result];
    let { chance } = branch;
    let next = procedure.next();
    for (const answer of answers) next = procedure.next(answer);

    while (!next.done) {
      const [first, ...others] = answersTo(next.value);
      if (!first) throw new RangeError("A roll needs a die with faces.");
      for (const other of others)
        waiting.push({ result: [...answers, other.result], chance: chance * other.chance });
      answers.push(first.result);
      chance *= first.chance;
      next = procedure.next(first.result);
    }
    outcomes.push({ result: next.value, chance });
  }
  return outcomes;
}

export function chanceOf<T>(outcomes: readonly Outcome<T>[], happened: (result: T) => boolean): number {
  return outcomes.reduce((sum, { result, chance }) => (happened(result) ? sum + chance : sum), 0);
}

/** One representative answer for each distinct reading of a request, with its chance. */
function answersTo(request: Request): Outcome<FinalTotal | string>[] {
  if (request.kind === "choice") return [{ result: request.suggested, chance: 1 }];
  if (request.kind !== "roll")
    throw new TypeError(`Odds cannot answer a question of the kind "${request.kind}".`);

  const modifier = sumOf(request.modifiers ?? []);
  const byReading = new Map<Reading, Outcome<FinalTotal>>();
  distributionOf(request).forEach((chance, result) => {
    if (chance === 0) return;
    const total = result + modifier;
    const reading = request.read(total);
    byReading.set(reading, { result: total, chance: chance + (byReading.get(reading)?.chance ?? 0) });
  });
  return [...byReading.values()];
}
