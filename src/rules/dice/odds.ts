import {
  type Answer,
  type Faces,
  type Procedure,
  type Reading,
  type Request,
  type Roll,
  totalOf,
} from "./procedure.ts";

export interface Outcome<T> {
  readonly result: T;
  readonly chance: number;
}

/** Every way that a procedure can end, with its exact chance. Players are taken to choose as suggested. */
export function outcomesOf<T>(start: () => Procedure<T>): Outcome<T>[] {
  const outcomes: Outcome<T>[] = [];
  const waiting: Outcome<readonly Answer[]>[] = [{ result: [], chance: 1 }];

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
function answersTo(request: Request): Outcome<Answer>[] {
  if (request.kind === "choice") return [{ result: request.suggested, chance: 1 }];
  if (request.kind !== "roll")
    throw new TypeError(`Odds cannot answer a question of the kind "${request.kind}".`);

  const byReading = new Map<Reading, Outcome<Faces>>();
  for (const { result, chance } of throwsOf(request)) {
    const reading = request.read(totalOf(request, result));
    byReading.set(reading, { result, chance: chance + (byReading.get(reading)?.chance ?? 0) });
  }
  return [...byReading.values()];
}

const throwCache = new Map<string, Outcome<Faces>[]>();

/** One throw for each total that the dice can give, with the chance of that total. */
function throwsOf({ die, count = 1, keep = "sum" }: Roll): Outcome<Faces>[] {
  const key = `${die.id} ${keep} ${String(count)}`;
  const known = throwCache.get(key);
  if (known) return known;

  let throws: Outcome<Faces>[] = [{ result: [], chance: 1 }];
  for (let thrown = 0; thrown < count; thrown++) {
    const byTotal = new Map<number, Outcome<Faces>>();
    for (const { result, chance } of throws) {
      for (const face of die.faces) {
        const faces = [...result, face];
        const total = totalOf({ keep }, faces);
        byTotal.set(total, {
          result: faces,
          chance: chance / die.faces.length + (byTotal.get(total)?.chance ?? 0),
        });
      }
    }
    throws = [...byTotal.values()];
  }
  throwCache.set(key, throws);
  return throws;
}
