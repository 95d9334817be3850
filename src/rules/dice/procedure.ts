import type { Die } from "./die.ts";
import { type Modifier, sumOf } from "./modifier.ts";
import type { Question } from "./question.ts";

/** A string is an outcome, and cards show it as `outcome.<reading>`. */
export type Reading = string | number | boolean;

export interface Roll<T extends Reading = Reading> {
  readonly kind: "roll";
  readonly die: Die;
  /** What the roll is for: the key `roll.<reason>`. */
  readonly reason: string;
  /** The rule that calls for it, such as `C12`. Cards link to it. */
  readonly rule?: string;
  /** The ids of whom it is rolled for, and against. */
  readonly figure?: string;
  readonly side?: string;
  readonly target?: string;
  readonly count?: number;
  /** With several dice: add them up, which is the default, or keep the highest or the lowest. */
  readonly keep?: "sum" | "best" | "lowest";
  /** How many of the worst results are rolled again, once. See `keptOf`. */
  readonly rerolls?: number;
  /** In a re-roll, the dice that lie as they fell. They count with the new ones. */
  readonly kept?: Faces;
  readonly modifiers?: readonly Modifier[];
  /** The total to reach, for the card. */
  readonly needs?: number;
  /** Maps the total to the procedure's result. Exact odds merge the totals that give the same result. */
  readonly read: (total: number) => T;
  /** The outcome to show on the card, if `read` does not return one. */
  readonly outcome?: (total: number) => Reading;
}

export type Faces = readonly number[];
export type Request = Roll | Question;
export type Answer = Faces | string;

/** Exact odds throw no dice. They answer a roll with the total that it ends on, after any re-roll. */
export type FinalTotal = number;

/**
 * A rule that needs dice or a player's decision. Real rolls, seeded ones, a test's script and exact odds all
 * drive the same procedure. It must ask the same things whenever it is given the same answers.
 */
export type Procedure<T = void> = Generator<Request, T, Answer | FinalTotal>;

/** The most dice in one roll. Special rules could otherwise call for more than a card or a file can hold. */
export const MAX_DICE = 100;

/** The outcome of a throw that is followed by a re-roll. */
export const ROLLED_AGAIN = "rolledAgain";

export function totalOf({ keep, modifiers = [] }: Pick<Roll, "keep" | "modifiers">, faces: Faces): number {
  const counted =
    keep === "best"
      ? Math.max(0, ...faces)
      : keep === "lowest"
        ? Math.min(...faces)
        : faces.reduce((sum, face) => sum + face, 0);
  return counted + sumOf(modifiers);
}

/** Whether a re-roll takes this result of one die, or of `dice` that are added up. */
export function isPoor({ die, keep, rerolls = 0 }: Roll, result: number, dice = 1): boolean {
  return Math.abs(result - dice * worstFaceOf(die, keep)) < rerolls;
}

export function worstFaceOf({ faces }: Die, keep: Roll["keep"]): number {
  return keep === "lowest" ? Math.max(...faces) : Math.min(...faces);
}

/**
 * The dice that a re-roll leaves. Where one die counts, each is a result and is judged alone. Dice that are added
 * up are one result, so all of them stay or none.
 */
export function keptOf(request: Roll, faces: Faces): Faces {
  if (!request.rerolls) return faces;
  if ((request.keep ?? "sum") !== "sum") return faces.filter((face) => !isPoor(request, face));
  return isPoor(request, totalOf({}, faces), faces.length) ? [] : faces;
}

export function* roll<const T extends Reading>(
  die: Die,
  details: Omit<Roll<T>, "kind" | "die">,
): Procedure<T> {
  const asked: Roll<T> = { kind: "roll", die, ...details };
  const request = (asked.count ?? 1) > MAX_DICE ? { ...asked, count: MAX_DICE } : asked;
  const answer = yield request;
  if (typeof answer === "string") throw new TypeError(`The roll "${request.reason}" was answered with text.`);
  if (typeof answer === "number") return request.read(answer);

  const kept = keptOf(request, answer);
  return kept.length < answer.length
    ? yield* roll(die, { ...details, count: answer.length - kept.length, rerolls: 0, kept })
    : request.read(totalOf(request, lyingAfter(request, answer)));
}

/** All the dice of a roll that lie on the table after this throw. */
export function lyingAfter({ kept }: Roll, faces: Faces): Faces {
  return kept ? [...kept, ...faces] : faces;
}

/** Reads a roll as its total. */
export function asTotal(total: number): number {
  return total;
}

/** Runs a procedure to its end, answering each request at once. */
export function drive<Q, T, A>(procedure: Generator<Q, T, A>, answer: (request: Q) => A): T {
  let next = procedure.next();
  while (!next.done) next = procedure.next(answer(next.value));
  return next.value;
}
