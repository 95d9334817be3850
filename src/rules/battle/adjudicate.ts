import { type Answer, drive, type Faces, type Procedure, type Roll } from "../dice/procedure.ts";
import { type Question, typedFaces, type TypedDice } from "../dice/question.ts";
import type { Dice } from "../dice/seeded.ts";
import { phrase } from "../phrase.ts";
import { admit } from "./admission.ts";
import type { Battle, Pending } from "./battle.ts";
import { carryOut } from "./carry-out.ts";
import type { Command } from "./command.ts";
import { applyEvents } from "./draft.ts";
import { type BattleEvent, reversalOf, rolledEvent } from "./events.ts";
import type { Entry, Journal } from "./journal.ts";
import { Play } from "./play.ts";
import { impossible, isRefusal, type Refusal } from "./refusal.ts";
import type { Sender } from "./sender.ts";
import { takeBack } from "./undo.ts";

/** A well-formed command, under the id that its sender gave it. */
export interface Submission {
  readonly id: string;
  readonly command: Command;
  readonly sender: Sender;
}

/** Yields each roll that it needs, and takes the faces. */
export type Adjudication<T = Entry | Refusal> = Generator<Roll, T, Faces>;

/** Gives the entry for a command, or its refusal. It changes nothing: the host stores the entry, then appends it. */
export function* adjudicate(journal: Journal, { id, command, sender }: Submission): Adjudication {
  const { ruleset, battle } = journal;
  const refusal = journal.has(id) ? impossible("repeated") : admit(ruleset, battle, command, sender);
  if (refusal) return refusal;

  if (command.type === "undo" || command.type === "rewind") {
    const reversal = takeBack(journal, command.type, sender);
    return isRefusal(reversal) ? reversal : { id, by: sender.id, command, ...reversal };
  }
  const events =
    command.type === "answer" && battle.pending
      ? yield* resume(journal, battle.pending, command.answer)
      : yield* start(journal, command, sender);
  return isRefusal(events) ? events : { id, by: sender.id, command, events };
}

/** Adjudicates with dice that answer at once, and appends the entry. */
export function submit(journal: Journal, submission: Submission, dice: Dice): Entry | Refusal {
  const outcome = drive(adjudicate(journal, submission), dice);
  if (!isRefusal(outcome)) journal.append(outcome);
  return outcome;
}

function* start(
  { ruleset, battle, entries }: Journal,
  command: Command,
  sender: Sender,
): Adjudication<BattleEvent[] | Refusal> {
  const play = new Play(battle);
  const answers: Answer[] = [];
  const stop = yield* run(carryOut(ruleset, play, command, sender.gm), play, answers);
  if (stop && isRefusal(stop)) return stop;
  if (stop) play.setBattle({ pending: { command, answers, question: stop, step: entries.length } });
  return play.events;
}

/** Runs the waiting procedure again from its start, on the answers so far and this one, and keeps what is new. */
function* resume(journal: Journal, pending: Pending, answer: string): Adjudication<BattleEvent[]> {
  const { before, told } = beforeTheWait(journal);
  const play = new Play(before);
  const answers = [...pending.answers, answer];
  // The command was admitted when it first came, so it has the rights that it needs.
  const stop = yield* run(carryOut(journal.ruleset, play, pending.command, true), play, answers);
  if (stop && isRefusal(stop))
    throw new Error(`A waiting command was refused when it ran again: ${stop.code}.`);

  const step = journal.entries.length;
  const after: Pending | null = stop ? { command: pending.command, answers, question: stop, step } : null;
  return [
    ...play.events.slice(told),
    { type: "change", of: "battle", before: { pending }, after: { pending: after } },
  ];
}

/** The battle as the waiting command found it, and how many of that command's events are already in the journal. */
function beforeTheWait(journal: Journal): { before: Battle; told: number } {
  let before = journal.battle;
  let told = 0;
  for (const [, { command, events }] of journal.standing()) {
    before = applyEvents(before, reversalOf(events));
    // Each step ends with one more event, which records the wait itself.
    if (command.type !== "assign") told += events.length - 1;
    if (!before.pending) break;
  }
  return { before, told };
}

/** Feeds a procedure its known answers, then fresh dice, until it ends or needs a player. New dice join `answers`. */
function* run(
  procedure: Procedure<Refusal | undefined>,
  play: Play,
  answers: Answer[],
): Adjudication<Refusal | Question | undefined> {
  let next = procedure.next();
  for (let index = 0; !next.done; index++) {
    const request = next.value;
    const known = answers[index];
    if (request.kind !== "roll") {
      if (known === undefined) return request;
      next = procedure.next(known);
      continue;
    }
    if (known === undefined && play.battle.settings.dice === "typed") return askForDice(request);
    const faces =
      typeof known === "string" ? (typedFaces(askForDice(request), known) ?? []) : (known ?? (yield request));
    answers[index] ??= faces;
    play.events.push(rolledEvent(request, faces, typeof known === "string"));
    next = procedure.next(faces);
  }
  return next.value;
}

function askForDice({ die, count = 1, reason, figure, side }: Roll): TypedDice {
  const prompt = phrase("question.typedDice", {
    count,
    die: phrase(`die.${die.id}`),
    reason: phrase(`roll.${reason}`),
  });
  return {
    kind: "dice",
    die: die.id,
    count,
    prompt,
    ...(figure !== undefined && { figure }),
    ...(side !== undefined && { side }),
  };
}
