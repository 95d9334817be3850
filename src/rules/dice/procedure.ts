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
  /** It is rolled again, once, on this many of its worst results. */
  readonly rerolls?: number;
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

/**
 * A rule that needs dice or a player's decision. Real rolls, seeded ones, a test's script and exact odds all
 * drive the same procedure. It must ask the same things whenever it is given the same answers.
 */
export type Procedure<T = void> = Generator<Request, T, Answer>;

export function totalOf({ keep, modifiers = [] }: Pick<Roll, "keep" | "modifiers">, faces: Faces): number {
  const kept =
    keep === "best"
      ? Math.max(0, ...faces)
      : keep === "lowest"
        ? Math.min(...faces)
        : faces.reduce((sum, face) => sum + face, 0);
  return kept + sumOf(modifiers);
}

export function* roll<const T extends Reading>(
  die: Die,
  details: Omit<Roll<T>, "kind" | "die">,
): Procedure<T> {
  if (details.rerolls) return yield* rollWithReroll(die, { ...details, rerolls: 0 }, details.rerolls);
  const request: Roll<T> = { kind: "roll", die, ...details };
  const faces = yield request;
  if (typeof faces === "string") throw new TypeError(`The roll "${request.reason}" was answered with text.`);
  return request.read(totalOf(request, faces));
}

/** The outcome of a throw that does not count. */
export const ROLLED_AGAIN = "rolledAgain";

function* rollWithReroll<T extends Reading>(
  die: Die,
  details: Omit<Roll<T>, "kind" | "die">,
  rerolls: number,
): Procedure<T> {
  const worstFace = details.keep === "lowest" ? Math.max(...die.faces) : Math.min(...die.faces);
  const worst = totalOf(details, Array<number>(details.count ?? 1).fill(worstFace));
  const isPoor = (total: number): boolean => Math.abs(total - worst) < rerolls;
  const first = yield* roll<T | typeof ROLLED_AGAIN>(die, {
    ...details,
    read: (total) => (isPoor(total) ? ROLLED_AGAIN : details.read(total)),
    outcome: (total) => (isPoor(total) ? ROLLED_AGAIN : (details.outcome ?? details.read)(total)),
  });
  return first === ROLLED_AGAIN ? yield* roll(die, details) : first;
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
