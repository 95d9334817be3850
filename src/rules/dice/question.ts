import type { Point } from "../geometry/point.ts";
import type { Phrase } from "../phrase.ts";
import { DICE, type Die } from "./die.ts";
import type { Faces, Procedure } from "./procedure.ts";

interface Asking {
  readonly prompt: Phrase;
  /** Who answers: the owner of `figure` if there is one, else any player of `side`. The GM always may. */
  readonly side?: string;
  readonly figure?: string;
}

export interface Option {
  readonly id: string;
  readonly label: Phrase;
  /** The figures to point out on the table while this option is considered. */
  readonly figures?: readonly string[];
  /** Where it is on the table, if it can be picked by pointing there. */
  readonly at?: Point;
  /** Exact chances if it is chosen, each with the key `chance.<of>`. */
  readonly odds?: readonly { readonly of: string; readonly chance: number }[];
}

export interface Choice extends Asking {
  readonly kind: "choice";
  readonly options: readonly Option[];
  /** What a sensible player would pick. Odds assume it, and the computer takes it. */
  readonly suggested: string;
}

/** Real dice, typed in. The answer is the faces with spaces between them. */
export interface TypedDice extends Asking {
  readonly kind: "dice";
  readonly die: Die["id"];
  readonly count: number;
}

/** A secret number. The answer is its seal, and the number stays with the player. */
export interface SecretBid extends Asking {
  readonly kind: "seal";
  readonly least: number;
  readonly most: number;
  readonly suggested: number;
}

/** The answer is the secret behind `seal`. Anything else is accepted too, and judged by the procedure. */
export interface Reveal extends Asking {
  readonly kind: "reveal";
  readonly seal: string;
}

export type Question = Choice | TypedDice | SecretBid | Reveal;

export function* ask(question: Question): Procedure<string> {
  const answer = yield question;
  if (typeof answer !== "string")
    throw new TypeError(`The question "${question.prompt.key}" was answered with dice.`);
  return answer;
}

/** Asks a player to pick an option, unless there is only one. */
export function* choose(choice: Omit<Choice, "kind">): Procedure<string> {
  return choice.options.length > 1 ? yield* ask({ kind: "choice", ...choice }) : choice.suggested;
}

/** The faces in a typed answer, if they are as many as were asked for and all on the die. */
export function typedFaces({ die, count }: TypedDice, answer: string): Faces | undefined {
  if (!/^[\d\s,;]+$/.test(answer)) return undefined;
  // Many D10s are printed with a 10 where ours has a 0.
  const faces = (answer.match(/\d+/g) ?? []).map((face) =>
    die === "d10" && face === "10" ? 0 : Number(face),
  );
  return faces.length === count && faces.every((face) => DICE[die].faces.includes(face)) ? faces : undefined;
}

export function accepts(question: Question, answer: string): boolean {
  switch (question.kind) {
    case "choice":
      return question.options.some(({ id }) => id === answer);
    case "dice":
      return typedFaces(question, answer) !== undefined;
    case "seal":
      return /^[\da-f]{64}$/.test(answer);
    case "reveal":
      return true;
  }
}
